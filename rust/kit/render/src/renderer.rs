//! A frame in one upload and at most fourteen draw calls: two cast into the sun map, one softens it, seven draw the
//! picture, two show hidden heroes, and two draw what is see-through. Nothing here needs an extension. The canvas is
//! cleared to transparent, so the page is the backdrop. A logo and a mascot add at most four: see `skinned.rs`.
//!
//! Every GL call costs the page's thread, so the instance buffer and the textures are bound once and for all, and
//! between frames blending is left on and culling off, as a frame both starts and ends.

use crate::frame::LAYERS;
use crate::mesh::Mesh::{self, Block, Dome};
use crate::mesh::Triangles;
use crate::program::{PASSES, Pass, Program, Unit};
#[cfg(feature = "brand")]
use crate::skinned::Skinned;
use crate::{Frame, Instance, Layer};
use web_sys::{
    HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlBuffer, WebGlFramebuffer, WebGlTexture,
    WebGlVertexArrayObject,
};

/// The mesh of each layer.
const MESHES: [Mesh; LAYERS] = [
    Block { around: 0, up: 0 },
    Dome { around: 3, up: 1 },
    Block { around: 0, up: 0 },
    Block { around: 2, up: 1 },
    Block { around: 4, up: 3 },
    Dome { around: 6, up: 4 },
    Block { around: 3, up: 2 },
    Block { around: 3, up: 1 },
    Dome { around: 4, up: 2 },
    Block { around: 0, up: 0 },
    Block { around: 2, up: 2 },
];
/// The stencil where the hero can be seen. Each of its surfaces that is hidden counts down, from this or from 0, which
/// wraps round to 255. So the stencil ends above this just where the hero is, but can't be seen.
const SEEN: i32 = 128;
/// The share of the depth range, at its near end, that the x-ray is squeezed into: in front of every solid.
const X_RAY_DEPTH: f32 = 0.1;
const STRIDE: usize = size_of::<Instance>();

struct Batch {
    vertex_array: Option<WebGlVertexArrayObject>,
    index_count: i32,
}

struct Target {
    framebuffer: Option<WebGlFramebuffer>,
    size: i32,
}

pub struct Renderer {
    gl: Gl,
    programs: [Program; PASSES],
    batches: [Batch; LAYERS],
    sun_map: Target,
    soft_sun_map: Target,
    has_drawn: bool,
    #[cfg(feature = "brand")]
    pub skinned: Skinned,
}

impl Renderer {
    /// `shadow_size` is the sun map's width, or 0 for no shadows. The context must be new, have a stencil, and be
    /// the renderer's alone. Every frame must have the capacity of this one. `paint` is the shader piece for the
    /// game's patterns.
    pub fn new(gl: Gl, shadow_size: i32, frame: &Frame, paint: &str) -> Self {
        gl.enable(Gl::DEPTH_TEST);
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        let programs = core::array::from_fn(|pass| Program::new(&gl, pass, paint));
        let instances = buffer(&gl, Gl::ARRAY_BUFFER, &[]);
        gl.buffer_data_with_i32(Gl::ARRAY_BUFFER, (frame.starts[LAYERS] * STRIDE) as i32, Gl::DYNAMIC_DRAW);
        let batches = core::array::from_fn(|layer| Batch::new(&gl, layer, frame.starts[layer], instances.as_ref()));
        let sun_map = Target::new(&gl, Unit::SharpSunMap, shadow_size);
        let soft_sun_map = Target::new(&gl, Unit::SunMap, shadow_size / 2);
        // Last, so that its unit stays the active one.
        texture(&gl, Unit::Atlas);
        // The driver can compile the shaders while the page gets on with other things.
        gl.flush();
        Self {
            #[cfg(feature = "brand")]
            skinned: Skinned::new(gl.clone(), instances),
            gl,
            programs,
            batches,
            sun_map,
            soft_sun_map,
            has_drawn: false,
        }
    }

    /// The atlas has the palette along its first row, a swatch to a pixel. Elsewhere red is lettering, and green is the
    /// lettering with its border.
    pub fn set_atlas(&self, atlas: &HtmlCanvasElement) {
        let gl = &self.gl;
        // This throws only for a canvas tainted by another origin.
        let _ = gl.tex_image_2d_with_u32_and_u32_and_html_canvas_element(
            Gl::TEXTURE_2D,
            0,
            Gl::RGBA as i32,
            Gl::RGBA,
            Gl::UNSIGNED_BYTE,
            atlas,
        );
        gl.generate_mipmap(Gl::TEXTURE_2D);
    }

    pub fn draw(&mut self, frame: &Frame, width: i32, height: i32) {
        let first = !core::mem::replace(&mut self.has_drawn, true);
        if first {
            self.programs.iter_mut().for_each(|program| program.find_uniforms(&self.gl));
        }
        self.gl.buffer_sub_data_with_i32_and_u8_array(Gl::ARRAY_BUFFER, 0, bytes(frame.all_layers()));
        #[cfg(feature = "brand")]
        self.skinned.begin(frame);
        if self.soft_sun_map.size > 1 {
            self.draw_sun_map(frame);
        } else {
            self.gl.disable(Gl::BLEND);
        }

        self.begin(None, width, height);
        if first {
            // The sun map can be drawn while the driver prepares the other passes.
            self.gl.flush();
        }
        self.gl.enable(Gl::CULL_FACE);
        // What is painted costs most for each pixel, so whatever may hide it goes first, apart from the ground.
        let needs_stencil = frame.count(Layer::XRay as usize) + frame.count(Layer::SeeThrough as usize) > 0
            || frame.mascot_in(Layer::XRay).or(frame.mascot_in(Layer::SeeThrough)).is_some();
        if !needs_stencil {
            self.draw_layers(frame, Pass::Plain, Layer::Hero, Layer::HeroBalls);
        }
        self.draw_layers(frame, Pass::Plain, Layer::Round, Layer::Balls);
        self.draw_layers(frame, Pass::Painted, Layer::Painted, Layer::Painted);
        self.draw_layers(frame, Pass::Plain, Layer::Boxes, Layer::Boxes);
        if needs_stencil {
            self.mark_hero(frame);
        }
        self.gl.enable(Gl::BLEND);
        self.draw_nearest(frame, Pass::XRay, Layer::XRay, X_RAY_DEPTH, Gl::LESS, SEEN);

        self.gl.disable(Gl::CULL_FACE);
        self.gl.depth_mask(false);
        self.draw_layers(frame, Pass::Decal, Layer::Decals, Layer::Decals);
        self.gl.depth_mask(true);
        // Only where the hero isn't, so that nothing veils it.
        self.draw_nearest(frame, Pass::Plain, Layer::SeeThrough, 1.0, Gl::EQUAL, 0);
    }

    /// Draws the hero after all that could hide it, and notes in the stencil where something does.
    fn mark_hero(&self, frame: &Frame) {
        let gl = &self.gl;
        gl.enable(Gl::STENCIL_TEST);
        gl.stencil_func(Gl::ALWAYS, SEEN, 0xff);
        gl.stencil_op(Gl::KEEP, Gl::DECR_WRAP, Gl::REPLACE);
        self.draw_layers(frame, Pass::Plain, Layer::Hero, Layer::HeroBalls);
        gl.stencil_op(Gl::KEEP, Gl::KEEP, Gl::KEEP);
        gl.disable(Gl::STENCIL_TEST);
    }

    /// Blends only a layer's nearest surface: first its depth alone is drawn, then its colour from a hair nearer. It
    /// is squeezed into the nearest `depth` of the depth range, and drawn where `mark` passes `test` against the stencil.
    fn draw_nearest(&self, frame: &Frame, pass: Pass, layer: Layer, depth: f32, test: u32, mark: i32) {
        if frame.count(layer as usize) == 0 && frame.mascot_in(layer).is_none() {
            return;
        }
        let gl = &self.gl;
        gl.enable(Gl::STENCIL_TEST);
        gl.stencil_func(test, mark, 0xff);
        gl.blend_func(Gl::ZERO, Gl::ONE);
        gl.depth_range(0.0, depth);
        self.draw_layers(frame, pass, layer, layer);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        gl.depth_range(0.0, depth * 0.99999);
        self.draw_layers(frame, pass, layer, layer);
        gl.depth_range(0.0, 1.0);
        gl.disable(Gl::STENCIL_TEST);
    }

    fn draw_sun_map(&self, frame: &Frame) {
        self.begin(self.sun_map.framebuffer.as_ref(), self.sun_map.size, self.sun_map.size);
        self.gl.blend_equation(Gl::MAX);
        self.draw_layers(frame, Pass::Sun, Layer::BoxShadows, Layer::BallShadows);
        self.gl.blend_equation(Gl::FUNC_ADD);
        self.gl.disable(Gl::BLEND);

        let soft = &self.soft_sun_map;
        self.begin(soft.framebuffer.as_ref(), soft.size, soft.size);
        self.programs[Pass::Soften as usize].start(&self.gl, &frame.view);
        self.batches[Layer::Decals as usize].draw(&self.gl, 1);
    }

    fn begin(&self, framebuffer: Option<&WebGlFramebuffer>, width: i32, height: i32) {
        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, framebuffer);
        self.gl.viewport(0, 0, width, height);
        self.gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT | Gl::STENCIL_BUFFER_BIT);
    }

    fn draw_layers(&self, frame: &Frame, pass: Pass, first: Layer, last: Layer) {
        #[cfg(feature = "brand")]
        self.skinned.draw(frame, first);
        self.programs[pass as usize].start(&self.gl, &frame.view);
        for layer in first as usize..last as usize + 1 {
            // A mascot leaves the hero's layers empty, and takes their calls.
            if frame.mascot_in(Layer::Hero).is_none() || frame.count(layer) > 0 {
                self.batches[layer].draw(&self.gl, frame.count(layer));
            }
        }
    }
}

impl Batch {
    fn new(gl: &Gl, layer: usize, start: usize, instances: Option<&WebGlBuffer>) -> Self {
        let mesh = Triangles::new(MESHES[layer]);
        let vertex_array = gl.create_vertex_array();
        gl.bind_vertex_array(vertex_array.as_ref());
        buffer(gl, Gl::ELEMENT_ARRAY_BUFFER, bytes(mesh.indices()));
        buffer(gl, Gl::ARRAY_BUFFER, bytes(mesh.directions()));
        gl.enable_vertex_attrib_array(0);
        gl.vertex_attrib_pointer_with_i32(0, 4, Gl::FLOAT, false, 0, 0);

        gl.bind_buffer(Gl::ARRAY_BUFFER, instances);
        for vector in 0..5 {
            let offset = (start * STRIDE) as i32 + vector as i32 * 16;
            gl.enable_vertex_attrib_array(vector + 1);
            gl.vertex_attrib_pointer_with_i32(vector + 1, 4, Gl::FLOAT, false, STRIDE as i32, offset);
            gl.vertex_attrib_divisor(vector + 1, 1);
        }
        // A decal is the mesh's top alone.
        let index_count = if layer == Layer::Decals as usize { 6 } else { mesh.indices().len() as i32 };
        Self { vertex_array, index_count }
    }

    fn draw(&self, gl: &Gl, count: usize) {
        gl.bind_vertex_array(self.vertex_array.as_ref());
        gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, self.index_count, Gl::UNSIGNED_SHORT, 0, count as i32);
    }
}

impl Target {
    fn new(gl: &Gl, unit: Unit, size: i32) -> Self {
        let size = size.max(1);
        let (framebuffer, texture) = (gl.create_framebuffer(), texture(gl, unit));
        gl.tex_storage_2d(Gl::TEXTURE_2D, 1, Gl::RGBA8, size, size);
        gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR as i32);
        gl.bind_framebuffer(Gl::FRAMEBUFFER, framebuffer.as_ref());
        gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, Gl::TEXTURE_2D, texture.as_ref(), 0);
        Self { framebuffer, size }
    }
}

fn texture(gl: &Gl, unit: Unit) -> Option<WebGlTexture> {
    let texture = gl.create_texture();
    gl.active_texture(Gl::TEXTURE0 + unit as u32);
    gl.bind_texture(Gl::TEXTURE_2D, texture.as_ref());
    texture
}

fn buffer(gl: &Gl, target: u32, data: &[u8]) -> Option<WebGlBuffer> {
    let buffer = gl.create_buffer();
    gl.bind_buffer(target, buffer.as_ref());
    gl.buffer_data_with_u8_array(target, data, Gl::STATIC_DRAW);
    buffer
}

fn bytes<T: Copy>(items: &[T]) -> &[u8] {
    // SAFETY: called only with integers and vectors of floats, which have no padding.
    unsafe { core::slice::from_raw_parts(items.as_ptr().cast(), size_of_val(items)) }
}
