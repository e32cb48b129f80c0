//! The disk and the file system in memory must answer alike.

use std::{collections::HashSet, io::ErrorKind, path::Path, sync::Arc, time::Duration};

use super::*;

fn on_both(test: impl Fn(&dyn FileSystem, &Path)) {
    let folder = tempfile::tempdir().unwrap();
    let folder = Disk.real_path(folder.path()).join("mazes");
    for files in
        [&Disk as &dyn FileSystem, &Memory::new(Duration::default, Box::new(|_, _| Ok(())))]
    {
        files.create_folder(&folder).unwrap();
        test(files, &folder);
    }
}

#[test]
fn files_are_written_listed_renamed_and_removed() {
    on_both(|files, folder| {
        let [a, b] = ["a.maze", "b.maze"].map(|name| folder.join(name));
        files.create_folder(&folder.join("sub")).unwrap();
        files.save(&b, b"second").unwrap();
        files.save(&a, b"first").unwrap();
        assert_eq!(files.files_in(folder).unwrap(), [a.clone(), b.clone()]);
        assert_eq!(files.read_start(&folder.join("sub/../a.maze"), 3).unwrap(), b"fir");
        assert_eq!(files.rename(&a, &b).unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(files.numbered(&a), folder.join("a_2.maze"));
        assert!(files.save(&folder.join("nowhere/a.maze"), b"").is_err());
        files.remove(&b).unwrap();
        files.rename(&a, &b).unwrap();
        assert_eq!(files.read(&b).unwrap(), b"first");
        assert_eq!(files.read(&a).unwrap_err().kind(), ErrorKind::NotFound);
    });
}

#[test]
fn a_lock_has_one_holder() {
    on_both(|files, folder| {
        let path = folder.join("a.lock");
        let lock = files.lock(&path, false).unwrap();
        assert!(files.lock(&path, false).is_err());
        drop(lock);
        // A process that another test is starting holds a copy of the descriptor for a moment.
        assert!(files.lock(&path, true).is_ok());
    });
}

#[cfg(feature = "gui")]
#[test]
fn a_change_is_reported_even_after_its_folder_has_gone_and_come_back() {
    use crate::editor::tests::eventually;
    on_both(|files, folder| {
        let mut watcher = files.watcher(Arc::new(|| {}));
        let mut changes = || watcher.changes(&HashSet::from([folder]));
        changes();
        let path = folder.join("a.maze");
        for _ in 0..2 {
            files.create_folder(folder).unwrap();
            files.save(&path, b"new").unwrap();
            eventually(|| changes().iter().any(|changed| path.starts_with(changed)));
            files.remove(&path).unwrap();
            let _ = std::fs::remove_dir(folder);
            eventually(|| !changes().is_empty());
        }
    });
}

#[cfg(all(feature = "gui", target_os = "linux"))]
#[test]
fn a_failure_to_trash_is_put_in_words() {
    let folder = tempfile::tempdir().unwrap();
    let why = Disk.trash(&folder.path().join("nowhere/a.maze")).unwrap_err().to_string();
    assert!(!why.contains(['{', '"']), "{why}");
}
