// What three.js makes of a file, to compare the reader with.
import { AnimationMixer, LoopOnce, Matrix4, Texture, Vector2, Vector3 } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';

// Its loader tells of progress through a data: URI.
globalThis.ProgressEvent ??= class extends Event {};

/** Gives a function of a clip's number and a time, which gives every triangle's corners. */
export async function oracle(bytes) {
  // Node can't decode an image, so the first plugin to be asked gives a blank one.
  const loader = new GLTFLoader().register(() => ({ name: 'blank', loadTexture: async () => new Texture() }));
  loader.pluginCallbacks.reverse();
  const { scene, animations } = await loader.parseAsync(new Uint8Array(bytes).buffer, '');
  const mixer = new AnimationMixer(scene);
  return (clip, time, degrees = 0) => {
    mixer.stopAllAction();
    if (clip >= 0)
      Object.assign(mixer.clipAction(animations[clip]).setLoop(LoopOnce).play(), { clampWhenFinished: true });
    mixer.setTime(time);
    scene.rotation.y = (degrees * Math.PI) / 180;
    scene.updateMatrixWorld(true);
    const corners = [];
    scene.traverse((mesh) => {
      if (!mesh.isMesh) return;
      const { index, attributes } = mesh.geometry;
      for (let nth = 0; nth < mesh.count; nth++) {
        const instance = new Matrix4();
        mesh.getMatrixAt?.(nth, instance);
        for (let at = 0; at < (index ?? attributes.position).count; at++)
          corners.push(cornerOf(mesh, index?.getX(at) ?? at, instance));
      }
    });
    return corners;
  };
}

function cornerOf(mesh, vertex, instance) {
  const { attributes } = mesh.geometry;
  const { color, map } = mesh.material;
  const tint = attributes.color ? new Vector3().fromBufferAttribute(attributes.color, vertex) : new Vector3(1, 1, 1);
  if (map?.matrixAutoUpdate) map.updateMatrix();
  const uvs = map && attributes[`uv${map.channel || ''}`];
  return {
    point: mesh
      .getVertexPosition(vertex, new Vector3())
      .applyMatrix4(instance)
      .applyMatrix4(mesh.matrixWorld)
      .toArray(),
    colour: tint.toArray().map((part, at) => (part * color.toArray()[at]) ** (1 / 2.2)),
    uv: uvs ? new Vector2().fromBufferAttribute(uvs, vertex).applyMatrix3(map.matrix).toArray() : [0, 0],
    normal: attributes.normal && new Vector3().fromBufferAttribute(attributes.normal, vertex).toArray(),
  };
}
