//! The shader programs. Each is put together from the files in `shaders/`, as the `glsl` crate shrank them.

use crate::View;
use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram, WebGlUniformLocation};

macro_rules! shader {
    ($($file:literal),+) => {
        concat!($(include_str!(concat!(env!("OUT_DIR"), "/", $file))),+)
    };
}

#[cfg(feature = "brand")]
pub(crate) use shader;

pub const HEAD: &str = concat!("#version 300 es\n", shader!("common.glsl"));
const INSTANCE: &str = shader!("instance.vert");
const SOLID_VERTEX: &str = shader!("solid.vert");
const DECAL_VERTEX: &str = shader!("decal.vert");
pub const SOLID_FRAGMENT: &str = shader!("solid.frag");
/// The piece of shader for a game that has no patterns of its own.
pub const COMMON_PAINT: &str = shader!("trimmed.glsl");

#[derive(Clone, Copy)]
pub enum Pass {
    Sun,
    Soften,
    Plain,
    Painted,
    XRay,
    Decal,
}

pub const PASSES: usize = 6;

/// Where each texture is bound. A sampler reads the first unless it is told otherwise.
pub enum Unit {
    SunMap,
    Atlas,
    SharpSunMap,
    #[cfg(feature = "brand")]
    Bones,
    /// The logo's skins. The mascot's are on the next.
    #[cfg(feature = "brand")]
    Skins,
}

/// For each pass: whether it draws into the sun map, its vertex shader, and its fragment shader in two pieces.
const SOURCES: [(bool, &str, &str, &str); PASSES] = [
    (true, SOLID_VERTEX, "", shader!("sun.frag")),
    (true, DECAL_VERTEX, "", shader!("soften.frag")),
    (false, SOLID_VERTEX, shader!("plain.glsl"), SOLID_FRAGMENT),
    (false, SOLID_VERTEX, shader!("painted.glsl"), SOLID_FRAGMENT),
    (false, SOLID_VERTEX, "", shader!("xray.frag")),
    (false, DECAL_VERTEX, "", shader!("decal.frag")),
];

pub struct Program {
    pub program: Option<WebGlProgram>,
    view: Option<WebGlUniformLocation>,
}

impl Program {
    /// Every call that makes a GL object gives `None` on a lost context. Such a program draws nothing.
    pub fn new(gl: &Gl, pass: usize, own_paint: &str) -> Self {
        let (casting, vertex, paint, fragment) = SOURCES[pass];
        let casting = if casting { "const bool casting=true;" } else { "const bool casting=false;" };
        let own_paint = if pass == Pass::Painted as usize { own_paint } else { "" };
        Self::of(gl, [HEAD, casting, INSTANCE, vertex], [HEAD, paint, own_paint, fragment])
    }

    /// Each shader is its pieces, end to end.
    #[inline(always)]
    pub fn of(gl: &Gl, vertex: [&str; 4], fragment: [&str; 4]) -> Self {
        let program = gl.create_program();
        if let Some(program) = &program {
            attach(gl, program, Gl::VERTEX_SHADER, vertex);
            attach(gl, program, Gl::FRAGMENT_SHADER, fragment);
            gl.link_program(program);
        }
        Self { program, view: None }
    }

    /// Call before the first use, and no sooner than need be: it waits for the driver to finish linking.
    pub fn find_uniforms(&mut self, gl: &Gl) {
        let Some(program) = &self.program else { return };
        gl.use_program(Some(program));
        gl.uniform1i(gl.get_uniform_location(program, "atlas").as_ref(), Unit::Atlas as i32);
        gl.uniform1i(gl.get_uniform_location(program, "sharpSunMap").as_ref(), Unit::SharpSunMap as i32);
        self.view = gl.get_uniform_location(program, "view");
    }

    pub fn start(&self, gl: &Gl, view: &View) {
        gl.use_program(self.program.as_ref());
        // SAFETY: six vectors of four floats, with no padding.
        let floats: &[f32; 24] = unsafe { &*core::ptr::from_ref(view).cast() };
        gl.uniform4fv_with_f32_array(self.view.as_ref(), floats);
    }
}

fn attach(gl: &Gl, program: &WebGlProgram, kind: u32, pieces: [&str; 4]) {
    let mut source = [0; 8192];
    let mut length = 0;
    for byte in pieces.into_iter().flat_map(str::bytes) {
        source[length] = byte;
        length += 1;
    }
    if let Some(shader) = gl.create_shader(kind) {
        // SAFETY: whole strings, end to end.
        gl.shader_source(&shader, unsafe { str::from_utf8_unchecked(&source[..length]) });
        gl.compile_shader(&shader);
        gl.attach_shader(program, &shader);
    }
}
