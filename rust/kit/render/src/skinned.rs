//! Draws a frame's [figures](crate::figures). Their meshes and skins go from the page straight to the driver, so the
//! wasm's memory doesn't depend on them. All of the logo's showings are one draw call, among the scenery. The mascot has
//! one in each layer that a hero has.

use crate::figures::{BONES, Showing};
use crate::program::{HEAD, Program, SOLID_FRAGMENT, Unit, shader};
use crate::{Frame, Layer};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use web_sys::{WebGl2RenderingContext as Gl, WebGlBuffer, WebGlTexture, WebGlUniformLocation, WebGlVertexArrayObject};

const LOGO: usize = 0;
const MASCOT: usize = 1;
/// How much of the logo's colour is its own, whatever light falls on it.
const LOGO_GLOW: f32 = 0.7;
const VERTEX_BYTES: i32 = 64;

const SKIN: &str = shader!("skin.glsl");
const RENAMED: &str = concat!(shader!("skin.glsl"), "\n#define main lighting\n");
const GLOW: &str = concat!("\n#undef main\n", shader!("glow.frag"));
/// The fragment shaders of the passes that cast, light and x-ray a figure.
const FRAGMENTS: [[&str; 4]; 3] = [
    [HEAD, "", "", shader!("sun.frag")],
    [HEAD, RENAMED, SOLID_FRAGMENT, GLOW],
    [HEAD, SKIN, "", shader!("hidden.frag")],
];

// The calls for which web-sys wants other types.
#[wasm_bindgen]
#[allow(clippy::too_many_arguments, reason = "they are WebGL's")]
extern "C" {
    type Loose;
    #[wasm_bindgen(method, js_name = bufferData)]
    fn fill(gl: &Loose, target: u32, data: &JsValue, usage: u32);
    #[wasm_bindgen(method, js_name = texSubImage2D)]
    fn floats(gl: &Loose, target: u32, level: i32, x: i32, y: i32, w: i32, h: i32, form: u32, kind: u32, data: &[f32]);
    #[wasm_bindgen(method, js_name = texSubImage3D)]
    fn layer(
        gl: &Loose,
        target: u32,
        level: i32,
        x: i32,
        y: i32,
        z: i32,
        width: i32,
        height: i32,
        depth: i32,
        form: u32,
        kind: u32,
        image: &JsValue,
    );
}

/// A figure as the page hands it over. `figure.ts` describes it.
pub struct Upload<'a> {
    pub vertices: &'a JsValue,
    pub indices: &'a JsValue,
    pub index_count: i32,
    pub shadow_index_count: i32,
    pub is_two_sided: bool,
    /// The width and height of each skin, and how many there are.
    pub skins: [i32; 3],
}

struct Mesh {
    vertex_array: Option<WebGlVertexArrayObject>,
    buffers: [Option<WebGlBuffer>; 2],
    texture: Option<WebGlTexture>,
    index_count: i32,
    shadow_index_count: i32,
    is_two_sided: bool,
    skins: [i32; 3],
}

struct Pass {
    program: Program,
    /// Those of `skins` and `manner`, once they have been found.
    uniforms: Option<[Option<WebGlUniformLocation>; 2]>,
}

pub struct Skinned {
    gl: Gl,
    /// The renderer's, which must stay bound. So must its atlas's unit.
    instances: Option<WebGlBuffer>,
    passes: Option<[Pass; 3]>,
    meshes: [Option<Mesh>; 2],
}

impl Skinned {
    pub(crate) fn new(gl: Gl, instances: Option<WebGlBuffer>) -> Self {
        Self { gl, instances, passes: None, meshes: [None, None] }
    }

    /// Starts the shaders compiling. Until then, a page that has no figure has paid nothing for them.
    pub fn prepare(&mut self) {
        let gl = &self.gl;
        self.passes.get_or_insert_with(|| {
            let passes = core::array::from_fn(|pass| {
                let casting = if pass == 0 { "const bool casting=true;" } else { "const bool casting=false;" };
                let program = Program::of(gl, [HEAD, casting, "", shader!("figure.vert")], FRAGMENTS[pass]);
                Pass { program, uniforms: None }
            });
            on_unit(gl, Unit::Bones as usize, || {
                gl.bind_texture(Gl::TEXTURE_2D, gl.create_texture().as_ref());
                gl.tex_storage_2d(Gl::TEXTURE_2D, 1, Gl::RGBA32F, 3, BONES as i32);
                for filter in [Gl::TEXTURE_MIN_FILTER, Gl::TEXTURE_MAG_FILTER] {
                    gl.tex_parameteri(Gl::TEXTURE_2D, filter, Gl::NEAREST as i32);
                }
            });
            gl.flush();
            passes
        });
    }

    /// Replaces the logo, which is figure 0, or the mascot, which is 1. Its skins come next, in order.
    pub fn set_mesh(&mut self, figure: usize, upload: &Upload) {
        self.prepare();
        let gl = &self.gl;
        if let Some(old) = self.meshes[figure].take() {
            old.buffers.iter().for_each(|buffer| gl.delete_buffer(buffer.as_ref()));
            gl.delete_vertex_array(old.vertex_array.as_ref());
            gl.delete_texture(old.texture.as_ref());
        }
        let (vertex_array, texture) = (gl.create_vertex_array(), gl.create_texture());
        gl.bind_vertex_array(vertex_array.as_ref());
        let buffer = |target, data| {
            let buffer = gl.create_buffer();
            gl.bind_buffer(target, buffer.as_ref());
            gl.unchecked_ref::<Loose>().fill(target, data, Gl::STATIC_DRAW);
            buffer
        };
        let buffers = [buffer(Gl::ELEMENT_ARRAY_BUFFER, upload.indices), buffer(Gl::ARRAY_BUFFER, upload.vertices)];
        for vector in 0..4 {
            gl.enable_vertex_attrib_array(vector);
            gl.vertex_attrib_pointer_with_i32(vector, 4, Gl::FLOAT, false, VERTEX_BYTES, vector as i32 * 16);
        }
        gl.bind_buffer(Gl::ARRAY_BUFFER, self.instances.as_ref());

        let &Upload { index_count, shadow_index_count, is_two_sided, skins, .. } = upload;
        let [width, height, count] = skins.map(|size| size.max(1));
        on_unit(gl, Unit::Skins as usize + figure, || {
            gl.bind_texture(Gl::TEXTURE_2D_ARRAY, texture.as_ref());
            gl.tex_storage_3d(
                Gl::TEXTURE_2D_ARRAY,
                width.max(height).ilog2() as i32 + 1,
                Gl::RGBA8,
                width,
                height,
                count,
            );
            gl.tex_parameteri(Gl::TEXTURE_2D_ARRAY, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR_MIPMAP_LINEAR as i32);
        });
        self.meshes[figure] =
            Some(Mesh { vertex_array, buffers, texture, index_count, shadow_index_count, is_two_sided, skins });
    }

    pub fn set_skin(&self, figure: usize, number: i32, image: &JsValue) {
        let (gl, Some(Mesh { skins: [width, height, count], .. })) = (&self.gl, &self.meshes[figure]) else { return };
        on_unit(gl, Unit::Skins as usize + figure, || {
            let (target, loose) = (Gl::TEXTURE_2D_ARRAY, gl.unchecked_ref::<Loose>());
            loose.layer(target, 0, 0, 0, number, *width, *height, 1, Gl::RGBA, Gl::UNSIGNED_BYTE, image);
            if number + 1 == *count {
                gl.generate_mipmap(target);
            }
        });
    }

    /// Sends the frame's bones.
    pub(crate) fn begin(&mut self, frame: &Frame) {
        let (gl, figures) = (&self.gl, &frame.figures);
        let Some(passes) = self.passes.as_mut().filter(|_| figures.logo_aspect > 0.0 || figures.mascot.is_some())
        else {
            return;
        };
        for Pass { program, uniforms } in passes {
            uniforms.get_or_insert_with(|| {
                program.find_uniforms(gl);
                let find = |name| program.program.as_ref().and_then(|program| gl.get_uniform_location(program, name));
                gl.uniform1i(find("bones").as_ref(), Unit::Bones as i32);
                [find("skins"), find("manner")]
            });
        }
        let bones = figures.bones();
        // SAFETY: vectors of floats, with no padding.
        let floats = unsafe { core::slice::from_raw_parts(bones.as_ptr().cast(), bones.len() * 12) };
        on_unit(gl, Unit::Bones as usize, || {
            let loose = gl.unchecked_ref::<Loose>();
            loose.floats(Gl::TEXTURE_2D, 0, 0, 0, 3, bones.len() as i32, Gl::RGBA, Gl::FLOAT, floats);
        });
    }

    /// Draws the figure that goes with this layer, if any does.
    pub(crate) fn draw(&self, frame: &Frame, layer: Layer) {
        let (figure, showing, glow) = match frame.mascot_in(layer) {
            Some(showing) => (MASCOT, showing, 0.0),
            None if layer == Layer::Round && frame.figures.logo_aspect > 0.0 => (LOGO, Showing::default(), LOGO_GLOW),
            None => return,
        };
        let (gl, Some(passes), Some(mesh)) = (&self.gl, &self.passes, &self.meshes[figure]) else { return };
        let (pass, start, count) = match layer {
            Layer::BoxShadows => (0, mesh.index_count, mesh.shadow_index_count),
            Layer::XRay => (2, 0, mesh.index_count),
            _ => (1, 0, mesh.index_count),
        };
        let Pass { program, uniforms: Some([skins, manner]) } = &passes[pass] else { return };
        program.start(gl, &frame.view);
        gl.uniform1i(skins.as_ref(), Unit::Skins as i32 + figure as i32);
        let Showing { flash, clearness, first_bone, .. } = showing;
        gl.uniform4fv_with_f32_array(manner.as_ref(), &[flash, clearness, glow, first_bone as f32]);

        // The renderer culls in all layers but these two.
        let spares_backs = mesh.is_two_sided && !matches!(layer, Layer::BoxShadows | Layer::SeeThrough);
        if spares_backs {
            gl.disable(Gl::CULL_FACE);
        }
        gl.bind_vertex_array(mesh.vertex_array.as_ref());
        gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, count, Gl::UNSIGNED_INT, start * 4, 1);
        if spares_backs {
            gl.enable(Gl::CULL_FACE);
        }
    }
}

fn on_unit(gl: &Gl, unit: usize, work: impl FnOnce()) {
    gl.active_texture(Gl::TEXTURE0 + unit as u32);
    work();
    gl.active_texture(Gl::TEXTURE0 + Unit::Atlas as u32);
}
