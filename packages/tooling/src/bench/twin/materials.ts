// Lambert, the cheapest lit material that Three.js has. Windows and decals use the game's own shader code, so that
// the twin needs no more geometry for them than the game does.
import {
  CanvasTexture,
  CustomBlending,
  DoubleSide,
  GLSL3,
  GreaterDepth,
  type Matrix4,
  MeshLambertMaterial,
  RawShaderMaterial,
} from 'three';

export type Shaders = Record<'common.glsl' | 'painted.glsl' | 'facade.glsl' | 'decal.vert' | 'decal.frag', string>;

export const plain = new MeshLambertMaterial();
/** Drawn after the city and before the monster itself, wherever the city hides the monster. */
export const ghost = new MeshLambertMaterial({
  opacity: 0.6,
  blending: CustomBlending,
  depthFunc: GreaterDepth,
  depthWrite: false,
});

export function painted(shaders: Shaders, [pale, dark]: number[][]): MeshLambertMaterial {
  const constants = shaders['common.glsl'].match(/^const .*/gm)!.join('');
  const helpers = constants + /float rounded[^]*/.exec(shaders['common.glsl'])![0];
  const material = new MeshLambertMaterial();
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      'void main() {',
      `${constants} in vec4 finish; out vec3 local; out vec4 extent, pattern; out vec3 odds, pale, dark;
      void main() {
        extent = vec4(length(instanceMatrix[0]), length(instanceMatrix[1]), length(instanceMatrix[2]), 0.125);
        odds = round(vec3(fract(finish.w + extent.zx * 7.0), finish.z) * notches);
        local = position * extent.xyz; pattern = finish; pale = sqrt(vec3(${pale})); dark = sqrt(vec3(${dark}));`,
    );
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${helpers}${shaders['painted.glsl']}${shaders['facade.glsl']}$&`)
      .replace(
        '#include <color_fragment>',
        '$&\ndiffuseColor.rgb = paint(sqrt(diffuseColor.rgb)); diffuseColor.rgb *= diffuseColor.rgb;',
      );
  };
  return material;
}

export function decal(shaders: Shaders, atlas: ImageBitmap, camera: Matrix4): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: `${shaders['common.glsl']}const bool casting = false;
      in vec3 position; in mat4 instanceMatrix; in vec4 finish; uniform mat4 camera;
      #define project(point) camera * vec4(point, 1)
      #define direction position.xzy
      #define axisX instanceMatrix[0]
      #define axisY instanceMatrix[1]
      #define axisZ instanceMatrix[2]
      #define origin instanceMatrix[3]
      ${shaders['decal.vert']}`,
    fragmentShader: shaders['common.glsl'] + shaders['decal.frag'],
    uniforms: { atlas: { value: new CanvasTexture(atlas) }, camera: { value: camera } },
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
}
