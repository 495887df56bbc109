// Three.js's own primitives, from -1 to 1, with as many segments round them as the game's have.
import { BoxGeometry, type BufferGeometry, CylinderGeometry, SphereGeometry } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Form, Layer } from '../film.ts';

function rounded(segments: number, radius: number): BufferGeometry {
  return mergeVertices(new RoundedBoxGeometry(2, 2, 2, segments, radius).deleteAttribute('uv'));
}

function tapered(geometry: BufferGeometry, x: number, z: number): BufferGeometry {
  const points = geometry.getAttribute('position');
  for (let at = 0; at < points.count; at++) {
    const up = (points.getY(at) + 1) / 2;
    points.setXYZ(at, points.getX(at) * (1 - x * up), points.getY(at), points.getZ(at) * (1 - z * up));
  }
  geometry.computeVertexNormals();
  return geometry;
}

export function geometryOf(layer: Layer, form: Form): BufferGeometry {
  const around = layer === 'hero' ? 16 : 12;
  switch (form) {
    case 'box':
      return new BoxGeometry(2, 2, 2);
    case 'soft':
      return rounded(layer === 'hero' ? 3 : 1, layer === 'painted' ? 0.4 : 0.6);
    case 'pill':
      return rounded(3, 0.85);
    case 'ball':
      return layer === 'hero' ? new SphereGeometry(1, 24, 16) : new SphereGeometry(1, 16, 8);
    case 'tube':
      return new CylinderGeometry(1, 1, 2, around);
    case 'cone':
      return new CylinderGeometry(0.125, 1, 2, around);
    case 'cabin':
      return tapered(rounded(1, 0.35), 0.25, 0.25);
    case 'pyramid':
      return tapered(new BoxGeometry(2, 2, 2), 0.94, 0.94);
    case 'gable':
      return tapered(new BoxGeometry(2, 2, 2), 0, 0.94);
  }
}
