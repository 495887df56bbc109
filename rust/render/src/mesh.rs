//! The one mesh that every solid is made from: a ball cut into eight octants, which the vertex shader pulls apart to
//! the corners of a box. A vertex is its direction alone, and the signs of that say which corner it belongs to.

use glam::Vec3;

pub const MAX_DETAIL: usize = 6;
const MAX_VERTICES: usize = 8 * (MAX_DETAIL + 1) * (MAX_DETAIL + 1);

pub struct Mesh {
    directions: [Vec3; MAX_VERTICES],
    indices: [u16; 6 * MAX_VERTICES],
    vertex_count: usize,
    index_count: usize,
}

impl Mesh {
    /// `detail` is the number of segments in a quarter turn, 1..=[`MAX_DETAIL`]. The first two triangles are the top.
    pub fn new(detail: usize) -> Self {
        let steps = detail + 1;
        let (around, rings) = (4 * steps, 2 * steps);
        let mut mesh = Self {
            directions: [Vec3::ZERO; MAX_VERTICES],
            indices: [0; 6 * MAX_VERTICES],
            vertex_count: around * rings,
            index_count: 0,
        };
        mesh.quad([0, steps, 2 * steps, 3 * steps]);
        let bottom = mesh.vertex_count - around;
        mesh.quad([bottom + 3 * steps, bottom + 2 * steps, bottom + steps, bottom]);

        for vertex in 0..mesh.vertex_count {
            let (ring, column) = (vertex / around, vertex % around);
            let (radius, y) = on_circle(ring, detail);
            let (x, z) = on_circle(column, detail);
            mesh.directions[vertex] = Vec3::new(x * radius, y, z * radius);
            let beside = ring * around + (column + 1) % around;
            if ring + 1 < rings {
                mesh.quad([vertex, vertex + around, beside + around, beside]);
            }
        }
        mesh
    }

    pub fn directions(&self) -> &[Vec3] {
        &self.directions[..self.vertex_count]
    }

    pub fn indices(&self) -> &[u16] {
        &self.indices[..self.index_count]
    }

    fn quad(&mut self, corners: [usize; 4]) {
        for corner in [0, 1, 2, 0, 2, 3] {
            self.indices[self.index_count] = corners[corner] as u16;
            self.index_count += 1;
        }
    }
}

/// The sine and cosine of a step round a circle on which each quarter has both its ends. Neither is ever quite zero.
fn on_circle(step: usize, detail: usize) -> (f32, f32) {
    let along = (step % (detail + 1)) as f32 / detail as f32;
    // Close enough to a quarter wave to space the points evenly; they are then put exactly on the circle.
    let wave = |t: f32| t * (1.55 - 0.55 * t * t) + 1e-4;
    let mut point = glam::Vec2::new(wave(along), wave(1.0 - along)).normalize();
    for _ in 0..step / (detail + 1) {
        point = -point.perp();
    }
    point.into()
}
