//! Lets `ServeDir` read the site that is inside the program as it reads a folder.

use include_dir::{Dir, DirEntry};
use std::future::{Ready, ready};
use std::io::{self, Cursor, ErrorKind, SeekFrom};
use std::path::{Component, Path, PathBuf};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::SystemTime;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

#[derive(Clone)]
pub struct Packed(pub &'static Dir<'static>);

/// A file's bytes. A folder has none.
pub struct Entry(Option<&'static [u8]>);

pub struct Opened(Cursor<&'static [u8]>);

impl Packed {
    fn find(&self, path: &Path) -> io::Result<Entry> {
        let path = PathBuf::from_iter(path.components().filter(|part| *part != Component::CurDir));
        match self.0.get_entry(&path) {
            None if !path.as_os_str().is_empty() => Err(ErrorKind::NotFound.into()),
            found => Ok(Entry(found.and_then(DirEntry::as_file).map(|file| file.contents()))),
        }
    }
}

impl Backend for Packed {
    type File = Opened;
    type Metadata = Entry;
    type OpenFuture = Ready<io::Result<Opened>>;
    type MetadataFuture = Ready<io::Result<Entry>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let bytes = self.find(&path).and_then(|entry| entry.0.ok_or(ErrorKind::NotFound.into()));
        ready(bytes.map(|bytes| Opened(Cursor::new(bytes))))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.find(&path))
    }
}

impl Metadata for Entry {
    fn is_dir(&self) -> bool {
        self.0.is_none()
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Err(ErrorKind::Unsupported.into())
    }

    fn len(&self) -> u64 {
        self.0.unwrap_or_default().len() as u64
    }
}

impl File for Opened {
    type Metadata = Entry;
    type MetadataFuture<'a> = Ready<io::Result<Entry>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(Entry(Some(self.0.get_ref()))))
    }
}

impl AsyncRead for Opened {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(context, buffer)
    }
}

impl AsyncSeek for Opened {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.0).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.0).poll_complete(context)
    }
}
