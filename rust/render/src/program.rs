//! The shader programs. Each is put together from the files in `shaders/`, as `build.rs` shrank them.

use crate::Frame;
use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram, WebGlUniformLocation};

macro_rules! shader {
    ($($file:literal),+) => {
        concat!($(include_str!(concat!(env!("OUT_DIR"), "/", $file))),+)
    };
}

const HEAD: &str = concat!("#version 300 es\n", shader!("common.glsl"));
const INSTANCE: &str = shader!("instance.vert");
const SOLID_VERTEX: &str = shader!("solid.vert");
const DECAL_VERTEX: &str = shader!("decal.vert");
const SOLID_FRAGMENT: &str = shader!("solid.frag");

#[derive(Clone, Copy)]
pub enum Pass {
    Sun,
    Soften,
    Plain,
    Painted,
    Decal,
}

/// For each pass: whether it draws into the sun map, its vertex shader, and its fragment shader in two pieces.
const SOURCES: [(bool, &str, &str, &str); 5] = [
    (true, SOLID_VERTEX, "", shader!("sun.frag")),
    (true, DECAL_VERTEX, "", shader!("soften.frag")),
    (false, SOLID_VERTEX, shader!("plain.glsl"), SOLID_FRAGMENT),
    (false, SOLID_VERTEX, shader!("painted.glsl"), SOLID_FRAGMENT),
    (false, DECAL_VERTEX, "", shader!("decal.frag")),
];

pub struct Program {
    program: Option<WebGlProgram>,
    /// Looked up at first use, since asking waits for the link and the driver may be linking several at once.
    uniforms: Option<[Option<WebGlUniformLocation>; 2]>,
}

impl Program {
    /// Every call that makes a GL object gives `None` on a lost context. Such a program draws nothing.
    pub fn new(gl: &Gl, pass: usize) -> Self {
        let (casting, vertex, paint, fragment) = SOURCES[pass];
        let casting = if casting { "const bool casting=true;" } else { "const bool casting=false;" };
        let program = gl.create_program();
        if let Some(program) = &program {
            attach(gl, program, Gl::VERTEX_SHADER, [HEAD, casting, INSTANCE, vertex]);
            attach(gl, program, Gl::FRAGMENT_SHADER, [HEAD, "", paint, fragment]);
            gl.link_program(program);
        }
        Self { program, uniforms: None }
    }

    pub fn start(&mut self, gl: &Gl, frame: &Frame) {
        let Some(program) = &self.program else { return };
        gl.use_program(Some(program));
        let [camera, sun_area] = self.uniforms.get_or_insert_with(|| {
            gl.uniform1i(gl.get_uniform_location(program, "atlas").as_ref(), 1);
            [gl.get_uniform_location(program, "camera"), gl.get_uniform_location(program, "sunArea")]
        });
        // SAFETY: four vectors of four floats, with no padding.
        let matrix: &[f32; 16] = unsafe { &*frame.camera.as_ptr().cast() };
        gl.uniform_matrix4fv_with_f32_array(camera.as_ref(), false, matrix);
        gl.uniform4fv_with_f32_array(sun_area.as_ref(), frame.sun_area.as_ref());
    }
}

fn attach(gl: &Gl, program: &WebGlProgram, kind: u32, pieces: [&str; 4]) {
    let mut source = [0; 4096];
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
