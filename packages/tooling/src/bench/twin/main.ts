// The Three.js twin: the game's picture, drawn as a careful Three.js author would draw it. One InstancedMesh for each
// shape, of which only the moving instances are uploaded; three lights; one soft shadow map as fine as the game's.
import * as THREE from 'three';
import type { Film, Instances } from '../film.ts';
import { geometryOf } from './geometry.ts';
import { decal, ghost, painted, plain, type Shaders } from './materials.ts';

declare const given: { film: Film; shaders: Shaders; palette: number[][]; atlas: ImageBitmap };
const { film, shaders, palette, atlas } = given;

const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
renderer.setSize(innerWidth, innerHeight);
renderer.shadowMap.enabled = true;
renderer.debug.checkShaderErrors = false;
document.body.append(renderer.domElement);

const scene = new THREE.Scene();
const sun = new THREE.DirectionalLight(new THREE.Color(0.64, 0.56, 0.43), Math.PI);
sun.position.set(-0.62, 1, 0.46).multiplyScalar(40);
sun.castShadow = true;
Object.assign(sun.shadow, { radius: 2.5, normalBias: 0.12 }).mapSize.set(948, 846);
Object.assign(sun.shadow.camera, { left: -37, right: 37, top: 33, bottom: -33, near: 10, far: 90 });
const fill = new THREE.DirectionalLight(new THREE.Color(0.09, 0.13, 0.2), Math.PI);
fill.position.set(0.9, 0.3, 0.1);
scene.add(
  sun,
  fill,
  new THREE.HemisphereLight(new THREE.Color(0.55, 0.55, 0.53), new THREE.Color(0.42, 0.33, 0.27), Math.PI),
);

// The recorded matrix holds the view and the lens together, so the camera itself stays at the origin.
const camera = new THREE.PerspectiveCamera();
const materials = { painted: painted(shaders, palette), decals: decal(shaders, atlas, camera.projectionMatrix) };
const ORDER = { painted: 0, round: 1, boxes: 2, ground: 3, ghost: 4, hero: 5, decals: 6 };

const updates = film.meshes.map(({ layer, form, still, moving }) => {
  const stillCount = still.finishes.length / 4;
  const capacity = stillCount + Math.max(...moving.map(({ finishes }) => finishes.length / 4));
  const special = layer === 'painted' || layer === 'decals';
  const geometry = layer === 'decals' ? new THREE.PlaneGeometry(2, 2) : geometryOf(layer, form);
  const mesh = new THREE.InstancedMesh(geometry, special ? materials[layer] : plain, capacity);
  const attribute = (size: number): THREE.InstancedBufferAttribute =>
    new THREE.InstancedBufferAttribute(new Float32Array(capacity * size), size);
  const attributes: [keyof Instances<never>, THREE.InstancedBufferAttribute][] = [['matrices', mesh.instanceMatrix]];
  if (layer !== 'decals') attributes.push(['colours', (mesh.instanceColor = attribute(3))]);
  if (special)
    attributes.push([
      'finishes',
      geometry.setAttribute('finish', attribute(4)).getAttribute('finish') as THREE.InstancedBufferAttribute,
    ]);
  for (const [name, buffer] of attributes) buffer.setUsage(THREE.DynamicDrawUsage).set(still[name]);

  const meshes: THREE.InstancedMesh[] = [mesh];
  if (layer === 'hero')
    meshes.push(
      Object.assign(new THREE.InstancedMesh(geometry, ghost, 0), {
        instanceMatrix: mesh.instanceMatrix,
        instanceColor: mesh.instanceColor,
      }),
    );
  for (const each of meshes)
    scene.add(
      Object.assign(each, {
        frustumCulled: false,
        matrixAutoUpdate: false,
        renderOrder: ORDER[each === mesh ? layer : 'ghost'],
      }),
    );
  mesh.castShadow = layer !== 'ground' && layer !== 'decals';
  mesh.receiveShadow = layer !== 'decals';

  return (frame: number) => {
    const now = moving[frame]!;
    const count = stillCount + now.finishes.length / 4;
    for (const each of meshes) Object.assign(each, { count, visible: count > 0 });
    if (count === stillCount) return;
    for (const [name, buffer] of attributes) {
      buffer.set(now[name], still[name].length).addUpdateRange(still[name].length, now[name].length);
      buffer.needsUpdate = true;
    }
  };
});

let frame = 0;
renderer.setAnimationLoop(() => {
  for (const update of updates) update(frame);
  camera.projectionMatrix.fromArray(film.cameras[frame]!);
  renderer.render(scene, camera);
  frame = (frame + 1) % film.cameras.length;
});
