//! One file of the folder, and what is known of it so far.

use std::{
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use crate::{
    analysis::{Likeness, Readiness},
    editor::{services::Disk, tab::name_of},
    maze::Size,
    rating::rate_until,
    render::Thumbnail,
    storage::Kind,
};

const THUMBNAIL_PIXELS: usize = 170;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Card {
    pub(crate) readiness: Readiness,
    pub(crate) size: Option<Size>,
    pub(super) likeness: Option<Likeness>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Difficulty {
    Pending,
    Rated(f64),
    Unrated,
}

pub(crate) struct Entry {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
    pub(super) is_layout: bool,
    pub(crate) card: Option<Card>,
    pub(crate) thumbnail: Option<Thumbnail>,
    pub(crate) difficulty: Difficulty,
    /// The name of the first file with the same walls, if that is another.
    pub(crate) repeats: Option<String>,
    pub(crate) is_selected: bool,
}

/// What is to be found out about a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Errand {
    Card,
    Thumbnail,
    Rating,
}

pub(super) enum News {
    Read(Card, Option<Thumbnail>),
    Rated(Option<f64>),
}

impl Errand {
    pub(super) fn run(self, path: &Path, disk: &dyn Disk, cancelled: &AtomicBool) -> News {
        let Ok(loaded) = disk.load(path) else { return News::UNREADABLE };
        let maze = &loaded.file.maze;
        if self == Self::Rating {
            return News::Rated(rate_until(maze, cancelled).ok().map(|rating| rating.difficulty()));
        }
        let card = Card {
            readiness: loaded.file.verdict().readiness(),
            size: Some(maze.grid.size()),
            likeness: Some(Likeness::of(&maze.grid)),
        };
        News::Read(card, (self == Self::Thumbnail).then(|| Thumbnail::of(maze, THUMBNAIL_PIXELS)))
    }
}

impl News {
    pub(super) const UNREADABLE: Self =
        Self::Read(Card { readiness: Readiness::Unreadable, size: None, likeness: None }, None);
}

impl Entry {
    pub(super) fn unread(path: PathBuf) -> Self {
        Self {
            name: name_of(&path),
            is_layout: Kind::of(&path) == Kind::Layout,
            path,
            card: None,
            thumbnail: None,
            difficulty: Difficulty::Pending,
            repeats: None,
            is_selected: false,
        }
    }

    pub(super) fn forget(&mut self) {
        (self.card, self.thumbnail, self.difficulty) = (None, None, Difficulty::Pending);
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        self.card.is_some_and(|card| card.readiness == Readiness::Unreadable)
    }

    pub(crate) fn rating(&self) -> Option<f64> {
        if let Difficulty::Rated(difficulty) = self.difficulty { Some(difficulty) } else { None }
    }

    pub(super) fn needs(&self, errand: Errand) -> bool {
        match errand {
            Errand::Card => self.card.is_none(),
            Errand::Thumbnail => self.thumbnail.is_none() && !self.is_unreadable(),
            Errand::Rating => self.difficulty == Difficulty::Pending,
        }
    }

    pub(super) fn take_in(&mut self, news: News) {
        match news {
            News::Read(card, thumbnail) => (self.card, self.thumbnail) = (Some(card), thumbnail),
            News::Rated(difficulty) => {
                self.difficulty = difficulty.map_or(Difficulty::Unrated, Difficulty::Rated);
            }
        }
        if self.is_unreadable() {
            self.difficulty = Difficulty::Unrated;
        }
    }
}
