//! Writing a file whole or not at all, and never under another name in its own folder.
//!
//! The game crashes on any stray file in its maze folder, but ignores subfolders. So the bytes go
//! into a file with no name, or one in a hidden subfolder, which is then linked or moved into place.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Write},
    path::Path,
    time::Duration,
};

use crate::storage::Durability;

const STAGING_PREFIX: &str = ".mazewright-";
/// A staging folder this old was left by a process that was killed.
const STALE: Duration = Duration::from_hours(1);

/// Never replaces another file.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // Where letter case does not count, a new spelling of the name finds the file itself.
    let is_listed = |entry: io::Result<fs::DirEntry>| entry.is_ok_and(|entry| entry.path() == to);
    let is_respelt =
        from.as_os_str().eq_ignore_ascii_case(to) && !fs::read_dir(folder_of(to))?.any(is_listed);
    if from != to && to.symlink_metadata().is_ok() && !is_respelt {
        return Err(io::Error::new(ErrorKind::AlreadyExists, "a file of that name exists"));
    }
    fs::rename(from, to)
}

/// Keeps the file's permissions, owner and attributes, and any link to it.
pub(super) fn write(path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
    if path.is_symlink() {
        let target = fs::canonicalize(path).or_else(|error| match error.kind() {
            ErrorKind::NotFound => {
                fs::read_link(path).map(|target| path.with_file_name("").join(target))
            }
            _ => Err(error),
        });
        return match (target?, fs::metadata(path)) {
            // Such as /dev/stdout, whose target has no name.
            (_, Ok(found)) if !found.is_file() => fs::write(path, bytes),
            (target, _) => write(&target, bytes, durability),
        };
    }
    match fs::metadata(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        Err(_) => link_unnamed(path, bytes, durability).or_else(|_| {
            match move_into_place(path, bytes, None, durability) {
                Err(Failure::Replacing) => create_in_place(path, bytes, durability),
                Err(Failure::Writing(error)) => Err(error),
                Ok(()) => Ok(()),
            }
        }),
        Ok(found) if !found.is_file() => fs::write(path, bytes),
        Ok(found) if found.permissions().readonly() => {
            Err(io::Error::other("the file is read-only"))
        }
        Ok(found) => {
            // A rename needs no right to the file itself, so ask for that first. Some shares cannot
            // open a file without emptying it, and say nothing about rights by that.
            if let Err(error) = File::options().write(true).open(path)
                && !is_unsupported(&error)
            {
                return Err(error);
            }
            if has_other_names(&found) {
                return overwrite(path, bytes);
            }
            match move_into_place(path, bytes, Some(&found), durability) {
                Err(Failure::Replacing) => overwrite(path, bytes),
                Err(Failure::Writing(error)) => Err(error),
                Ok(()) => Ok(()),
            }
        }
    }
}

/// Why a new file did not take the place of the old one, which is still whole.
#[derive(Debug)]
enum Failure {
    /// The bytes could not be stored, so writing in place would only risk the old ones.
    Writing(io::Error),
    /// A new file cannot stand in: the folder is not ours to write, the owner or an attribute is
    /// not ours to give, or the name is a mount point.
    Replacing,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Writing(error),
            _ => Self::Replacing,
        }
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // macOS has a number for ENOTSUP that the standard library gives no kind, and answers a full
    // sync with ENOTTY where a file system has none.
    let is_macos_s = cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(25 | 45));
    is_macos_s || matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// A share that cannot sync has still taken the bytes.
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn fill(file: &mut File, bytes: &[u8], durability: Durability) -> io::Result<()> {
    file.write_all(bytes)?;
    if durability == Durability::Synced { sync(file) } else { Ok(()) }
}

/// Makes the new name outlast a power cut. Not every system can sync a folder.
fn sync_name(path: &Path, durability: Durability) {
    if durability == Durability::Synced {
        let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    }
}

#[cfg(target_os = "linux")]
fn link_unnamed(path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};
    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let mut file = File::from(open(folder_of(path), flags, Mode::from_raw_mode(0o666))?);
    fill(&mut file, bytes, durability)?;
    linkat(CWD, format!("/proc/self/fd/{}", file.as_raw_fd()), CWD, path, AtFlags::SYMLINK_FOLLOW)?;
    sync_name(path, durability);
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn link_unnamed(_: &Path, _: &[u8], _: Durability) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

fn move_into_place(
    path: &Path,
    bytes: &[u8],
    old: Option<&Metadata>,
    durability: Durability,
) -> Result<(), Failure> {
    let staging = tempfile::Builder::new().prefix(STAGING_PREFIX).tempdir_in(folder_of(path))?;
    let staged = staging.path().join("new");
    let mut file = File::create_new(&staged)?;
    if let Some(old) = old {
        give_owner(&file, old)?;
        file.set_permissions(old.permissions())?;
        copy_attributes(path, &staged)?;
    }
    fill(&mut file, bytes, durability).map_err(Failure::Writing)?;
    drop(file);
    fs::rename(staged, path)?;
    sync_name(path, durability);
    if durability == Durability::Synced {
        sweep(folder_of(path));
    }
    Ok(())
}

/// Removes the staging folders of saves that were killed. One that stays harms nothing.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(STAGING_PREFIX)
            && let Ok(modified) = entry.metadata().and_then(|found| found.modified())
            && modified.elapsed().is_ok_and(|age| age > STALE)
        {
            let _ = fs::remove_file(entry.path().join("new"));
            let _ = fs::remove_dir(entry.path());
        }
    }
}

/// Writes into the file itself, and puts the old bytes back if that fails.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::read(path)?;
    let put = |bytes: &[u8]| {
        // Emptying the file first would give up the room that the old bytes need to come back.
        let mut file = match File::options().write(true).open(path) {
            Err(error) if is_unsupported(&error) => {
                return fill(&mut File::create(path)?, bytes, Durability::Synced);
            }
            opened => opened?,
        };
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        sync(&file)
    };
    put(bytes).inspect_err(|_| drop(put(&old)))
}

/// For a folder that takes files but no subfolder.
fn create_in_place(path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
    fill(&mut File::create_new(path)?, bytes, durability)
        .inspect_err(|_| drop(fs::remove_file(path)))
}

/// Access lists are attributes too. One that the new file took from its folder must not stay.
#[cfg(unix)]
fn copy_attributes(old: &Path, new: &Path) -> io::Result<()> {
    let names = |path| match xattr::list(path) {
        Err(error) if is_unsupported(&error) => Ok(Vec::new()),
        listed => listed.map(Iterator::collect),
    };
    for name in [names(old)?, names(new)?].concat() {
        match xattr::get(old, &name)? {
            value if value == xattr::get(new, &name)? => {}
            Some(value) => xattr::set(new, &name, &value)?,
            None => xattr::remove(new, &name)?,
        }
    }
    Ok(())
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn copy_attributes(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(unix)]
fn give_owner(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let new = file.metadata()?;
    if (new.uid(), new.gid()) == (old.uid(), old.gid()) {
        Ok(())
    } else {
        fchown(file, Some(old.uid()), Some(old.gid()))
    }
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn give_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;
    use crate::storage::{Disk, FileSystem};

    #[test]
    fn saving_through_a_link_keeps_the_link_and_the_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("real.maze");
        let link = folder.path().join("link.maze");
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("real.maze", &link).unwrap();
        Disk.save(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(Disk.files_in(folder.path()).unwrap(), [link, real]);
    }

    #[test]
    fn saving_through_a_dangling_link_creates_its_target() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.maze");
        symlink("real.maze", &link).unwrap();
        Disk.save(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join("real.maze")).unwrap(), b"new");
    }

    #[test]
    fn extended_attributes_stay() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.maze");
        fs::write(&path, "old").unwrap();
        let is_supported = xattr::set(&path, "user.comment", b"keep").is_ok();
        Disk.save(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(xattr::get(&path, "user.comment").ok().flatten().is_some(), is_supported);
    }

    #[test]
    fn a_read_only_file_and_a_full_disk_are_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.maze");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
        let why = |path: &Path| Disk.save(path, b"new").unwrap_err().to_string();
        assert!(why(&path).ends_with("the file is read-only"));
        if cfg!(target_os = "linux") {
            assert!(why(Path::new("/dev/full")).ends_with("the disk is full"));
        }
    }

    #[test]
    fn a_hard_link_sees_the_new_bytes() {
        let folder = tempfile::tempdir().unwrap();
        let [one, other] = ["one.maze", "other.maze"].map(|name| folder.path().join(name));
        fs::write(&one, "old and longer").unwrap();
        fs::hard_link(&one, &other).unwrap();
        Disk.save(&one, b"new").unwrap();
        assert_eq!(fs::read(other).unwrap(), b"new");
    }

    #[test]
    fn a_long_name_saves_and_nothing_else_is_left_even_by_a_failure() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("m".repeat(250) + ".maze");
        Disk.save(&path, b"old").unwrap();
        Disk.save(&path, b"new").unwrap();
        let too_long = folder.path().join("m".repeat(300));
        assert!(move_into_place(&too_long, b"new", None, Durability::Synced).is_err());
        assert_eq!(
            (fs::read(path).unwrap(), fs::read_dir(folder.path()).unwrap().count()),
            (b"new".into(), 1)
        );
    }

    #[test]
    fn the_game_never_sees_another_name_or_half_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = |index: usize| folder.path().join(format!("{}.maze", index % 100));
        std::thread::scope(|scope| {
            let writer = scope.spawn(|| {
                (0..400).try_for_each(|index| {
                    Disk.save_with(&path(index), &[b'x'; 5000], Durability::Cached)
                })
            });
            while !writer.is_finished() {
                for file in Disk.files_in(folder.path()).unwrap() {
                    assert!(
                        file.extension().unwrap() == "maze"
                            && fs::read(file).unwrap().len() == 5000
                    );
                }
            }
            writer.join().unwrap().unwrap();
        });
    }

    #[test]
    fn what_a_killed_save_left_is_swept_away_once_it_is_old() {
        let folder = tempfile::tempdir().unwrap();
        let [old, recent, path] =
            [".mazewright-a", ".mazewright-b", "a.maze"].map(|name| folder.path().join(name));
        for left in [&old, &recent] {
            fs::create_dir(left).unwrap();
            fs::write(left.join("new"), "half").unwrap();
        }
        File::open(&old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        fs::write(&path, "old").unwrap();
        Disk.save(&path, b"new").unwrap();
        assert_eq!((old.exists(), recent.exists()), (false, true));
    }
}
