//! The user's disk: the browser's dialogs, saving in place, and downloads.
//!
//! A file of the disk has the path `/Disk/IDENTITY/NAME`. The identity is random, so no other file ever has that path.

use std::{
    cell::RefCell,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use wasm_bindgen::prelude::*;

use super::{files::files, host, send, wake};
use crate::{
    editor::{Delivery, DialogAnswer, Editor, Event, FileDialogs, PathQuestion, Purpose, UserDisk},
    storage::{FileSystem, Kind, name_of},
};

const DISK: &str = "/Disk";

thread_local! {
    static DIALOG: RefCell<Option<(PathQuestion, Option<DialogAnswer>)>> = RefCell::default();
    static DELIVERY: RefCell<Option<(PathBuf, Delivery)>> = RefCell::default();
}

fn new_folder() -> PathBuf {
    let folder = Path::new(DISK).join(format!("{:032x}", rand::random::<u128>()));
    let _ = files().create_folder(&folder);
    folder
}

/// The path for a file of the disk that the editor does not know yet.
#[wasm_bindgen]
pub fn new_disk_path(name: &str) -> String {
    new_folder().join(name_of(Path::new(name))).to_string_lossy().into_owned()
}

/// Opens a file of the disk, whose bytes the script has put at `path`.
#[wasm_bindgen]
pub fn open_file(path: String) {
    send(Event::Open(path.into()));
}

/// Forgets the files of the disk that no tab has. Call it only while no prompt is open, which may be about one.
pub(super) fn forget_closed_files(editor: &Editor) {
    let files = files();
    let open: Vec<&Path> = editor.tabs().iter().filter_map(|tab| tab.document.path()).collect();
    for (folder, _) in files.list(Path::new(DISK)).unwrap_or_default() {
        if !open.iter().any(|path| path.starts_with(&folder)) {
            for path in files.files_in(&folder).unwrap_or_default() {
                let _ = files.remove(&path);
            }
            files.forget(&folder);
        }
    }
}

pub(super) struct Dialogs;

impl FileDialogs for Dialogs {
    fn open(&self, question: PathQuestion) {
        let answer = match question.purpose {
            // What is picked comes in as a dropped file does.
            Purpose::Open => {
                host::pick_files();
                Some(DialogAnswer::Cancelled)
            }
            Purpose::Folder => Some(DialogAnswer::Unavailable),
            Purpose::Write(kind @ (Kind::Maze | Kind::Layout)) => {
                (!host::pick_place(&question.name, kind.extension()))
                    .then(|| DialogAnswer::Unnamed(new_folder()))
            }
            Purpose::Write(_) => Some(DialogAnswer::Chosen(new_folder().join(&question.name))),
        };
        DIALOG.set(Some((question, answer)));
        wake();
    }

    fn close(&self) {}

    fn take_answer(&self) -> Option<(PathQuestion, DialogAnswer)> {
        let (question, answer) =
            DIALOG.with_borrow_mut(|dialog| dialog.take_if(|dialog| dialog.1.is_some()))?;
        Some((question, answer?))
    }
}

/// The answer of the dialog for saving. With no path it was cancelled, unless it `failed`.
#[wasm_bindgen]
pub fn place_picked(path: Option<String>, failed: bool) {
    let picked = match path {
        Some(path) => DialogAnswer::Chosen(path.into()),
        None if failed => DialogAnswer::Unnamed(new_folder()),
        None => DialogAnswer::Cancelled,
    };
    DIALOG.with_borrow_mut(|dialog| dialog.as_mut().map(|(_, answer)| *answer = Some(picked)));
    wake();
}

pub(super) struct Disk;

impl UserDisk for Disk {
    fn holds(&self, path: &Path) -> bool {
        path.starts_with(DISK)
    }

    fn deliver(&self, path: &Path, bytes: &[u8]) {
        DELIVERY.take();
        // A recovery copy can outlast the rest of what the storage knew of its file.
        let _ = files().create_folder(path.parent().unwrap_or(path));
        host::deliver(&path.to_string_lossy(), bytes.to_vec());
    }

    fn take_delivery(&self, path: &Path) -> Option<Delivery> {
        DELIVERY.take().filter(|(to, _)| to == path).map(|(_, delivery)| delivery)
    }

    fn download(&self, paths: &[PathBuf]) -> Result<String, String> {
        let (name, bytes) = match paths {
            [] => return Err("There is nothing to download.".into()),
            [path] => (name_of(path), files().read(path)),
            [first, ..] => {
                (format!("{}.zip", name_of(first.parent().unwrap_or(first))), zipped(paths))
            }
        };
        host::download(&name, bytes.map_err(|why| format!("{name} was not downloaded: {why}."))?);
        Ok(format!("Downloaded {name}."))
    }
}

fn zipped(paths: &[PathBuf]) -> std::io::Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for path in paths {
        archive.start_file(name_of(path), zip::write::SimpleFileOptions::default())?;
        archive.write_all(&files().read(path)?)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The end of a delivery: "in place", "downloaded", "changed", or else a sentence that says why it failed.
#[wasm_bindgen]
pub fn delivered(path: String, outcome: String) {
    let delivery = match outcome.as_str() {
        "in place" => Delivery::InPlace,
        "downloaded" => Delivery::Downloaded,
        "changed" => Delivery::Changed,
        _ => Delivery::Failed(outcome),
    };
    DELIVERY.set(Some((path.into(), delivery)));
    wake();
}
