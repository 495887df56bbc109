//! Where the site's files come from: a folder, or the program itself.

mod gzip;
mod packed;

pub use gzip::{Gzips, is_gzip_wanted};

use anyhow::ensure;
use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use include_dir::Dir;
use packed::Packed;
use std::path::Path;
use tower::ServiceExt;
use tower_http::services::ServeDir;

/// Where `npm run build` puts the site.
const OF_A_CHECKOUT: &str = "demo/dist";

#[derive(Clone, Copy)]
pub enum Site<'a> {
    Folder(&'a Path),
    Packed(&'static Dir<'static>),
}

impl<'a> Site<'a> {
    /// A folder that was asked for outranks the site inside.
    pub fn choose(folder: Option<&'a Path>, packed: Option<&'static Dir>) -> Self {
        folder.map(Self::Folder).or(packed.map(Self::Packed)).unwrap_or(Self::Folder(Path::new(OF_A_CHECKOUT)))
    }

    pub fn check(self) -> anyhow::Result<()> {
        let Self::Folder(folder) = self else { return Ok(()) };
        let folder = std::path::absolute(folder)?;
        ensure!(
            folder.read_dir().is_ok(),
            "ARCADE_SITE must name the built site, and {} is no folder that can be read",
            folder.display()
        );
        Ok(())
    }

    pub fn has(self, file: &str) -> bool {
        match self {
            Self::Folder(folder) => folder.join(file).is_file(),
            Self::Packed(site) => site.get_file(file).is_some(),
        }
    }

    pub async fn answer(self, request: Request) -> Response {
        let Ok(response) = match self {
            Self::Folder(folder) => ServeDir::new(folder).oneshot(request).await,
            Self::Packed(site) => ServeDir::with_backend("", Packed(site)).oneshot(request).await,
        };
        response.map(Body::new)
    }
}
