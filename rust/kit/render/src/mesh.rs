//! The two kinds of mesh that every solid is made from. A vertex is a direction, which is also its normal.
//!
//! A block is a ball cut into eight octants, which the vertex shader pulls apart to the corners of a box; the signs of
//! a direction say which corner it belongs to. A dome is the half of a ball that can be seen, which the vertex shader
//! turns toward the eye, so it has a smooth outline for few triangles.

use glam::{Vec2, Vec4};

#[derive(Clone, Copy)]
pub enum Mesh {
    /// The segments in a quarter turn, seen from above and from the side. With 0 the edges are sharp.
    Block {
        around: u8,
        up: u8,
    },
    Dome {
        around: u8,
        up: u8,
    },
}

const MAX_VERTICES: usize = 256;

pub struct Triangles {
    /// The fourth number is 1 in a dome.
    directions: [Vec4; MAX_VERTICES],
    indices: [u16; 6 * MAX_VERTICES],
    vertex_count: usize,
    index_count: usize,
}

impl Triangles {
    /// The first two triangles of a block are its top.
    pub fn new(mesh: Mesh) -> Self {
        let (dome, around, up) = match mesh {
            Mesh::Block { around, up } => (false, usize::from(around), usize::from(up)),
            Mesh::Dome { around, up } => (true, usize::from(around), usize::from(up)),
        };
        // A block has both ends of each quarter turn, and a dome shares them.
        let (across, down) = (around.max(1) + usize::from(!dome), up.max(1) + 1);
        let (columns, rings) = (4 * across, if dome { down } else { 2 * down });
        let mut all = Self {
            directions: [Vec4::ZERO; MAX_VERTICES],
            indices: [0; 6 * MAX_VERTICES],
            vertex_count: columns * rings,
            index_count: 0,
        };
        if !dome {
            let bottom = all.vertex_count - columns;
            all.quad([0, across, 2 * across, 3 * across], 0);
            all.quad([bottom + 3 * across, bottom + 2 * across, bottom + across, bottom], 0);
        }

        for vertex in 0..all.vertex_count {
            let (ring, column) = (vertex / columns, vertex % columns);
            let (latitude, longitude) = (on_circle(ring, down, up), on_circle(column, across, around));
            let flat = longitude * latitude.x;
            all.directions[vertex] = Vec4::new(flat.x, latitude.y, flat.y, u8::from(dome).into());

            let beside = ring * columns + (column + 1) % columns;
            let on_sharp_edge = (up == 0 && ring != 1) || (around == 0 && column % 2 == 0);
            if ring + 1 < rings && !on_sharp_edge {
                // At the pole, one triangle of each pair has no area, unless the block's top pulls it open.
                let pointed = ring == 0 && (dome || column % across < across - 1);
                all.quad([vertex, vertex + columns, beside + columns, beside], usize::from(pointed));
            }
        }
        all
    }

    pub fn directions(&self) -> &[Vec4] {
        &self.directions[..self.vertex_count]
    }

    pub fn indices(&self) -> &[u16] {
        &self.indices[..self.index_count]
    }

    /// The corners go counter-clockwise. With a `skip` of 1, only the first triangle is added.
    fn quad(&mut self, corners: [usize; 4], skip: usize) {
        for corner in &[0, 1, 2, 0, 2, 3][..6 - 3 * skip] {
            self.indices[self.index_count] = corners[*corner] as u16;
            self.index_count += 1;
        }
    }
}

/// The sine and cosine of a step round a circle that has `steps` points and `segments` segments to a quarter turn.
/// Neither is ever quite zero.
fn on_circle(step: usize, steps: usize, segments: usize) -> Vec2 {
    let along = (step % steps) as f32 / segments.max(1) as f32;
    // Close enough to a quarter wave to space the points evenly; they are then put exactly on the circle.
    let wave = |t: f32| t * (1.55 - 0.55 * t * t) + 1e-4;
    let mut point = Vec2::new(wave(along), wave(1.0 - along)).normalize();
    for _ in 0..step / steps {
        point = -point.perp();
    }
    point
}
