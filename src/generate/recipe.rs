//! Settings, and what else a front end may ask of a level.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    capture,
    error::SketchError,
    layouts::{as_layout, as_maze},
    level::generate_with,
    regrow::{Part, regrow},
    settings::Settings,
    sketch::{Keep, describe_notches, filled_notches, generate_around_with, symmetry_for},
    steering::Character,
};
use crate::{
    analysis::shape,
    edit::{Approved, Judge, Standard},
    maze::{Area, GameKind, Maze, Speed, Symmetry, counted},
    progress::Progress,
};

/// What a level is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Basis {
    /// A new level for this game.
    Nothing(GameKind),
    /// A new Berkeley layout for two teams.
    Capture,
    /// A level that is grown round this sketch.
    Sketch(Maze, Keep),
    /// This maze, with new corridors in one part.
    Part(Maze, Part),
}

impl Basis {
    /// A new level of the same kind as `maze`.
    pub(crate) fn nothing_like(maze: &Maze) -> Self {
        if maze.is_capture() { Self::Capture } else { Self::Nothing(maze.game()) }
    }

    pub(crate) fn game(&self) -> GameKind {
        match self {
            Self::Nothing(game) => *game,
            Self::Capture => GameKind::Berkeley,
            Self::Sketch(old, _) | Self::Part(old, _) => old.game(),
        }
    }

    /// Whether the level owes nothing to another maze.
    pub(crate) fn is_new(&self) -> bool {
        matches!(self, Self::Nothing(_) | Self::Capture)
    }
}

/// Makes one level for each seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub(crate) settings: Settings,
    /// These take the place of the default speeds, and are repeated if there are more ghosts.
    pub(crate) speeds: Vec<Speed>,
    pub(crate) basis: Basis,
}

impl Recipe {
    /// The command that gives its level, with the options that differ from the defaults.
    pub(crate) fn command_line(&self) -> String {
        let settings = &self.settings;
        let usual = Settings::default();
        let word = |choice: serde_json::Value| choice.as_str().unwrap_or_default().to_owned();
        let speed = |(ghost, speed): (usize, &Speed)| {
            if speed.moves() { speed.clone() } else { Speed::default_for(ghost) }
        };
        let speeds: Vec<Speed> = self.speeds.iter().enumerate().map(speed).collect();
        let has_own_speeds =
            speeds.iter().enumerate().any(|(ghost, speed)| *speed != Speed::default_for(ghost));
        let options = [
            (settings.style != usual.style)
                .then(|| format!("style {}", word(json!(settings.style)))),
            (settings.algorithm != usual.algorithm)
                .then(|| format!("algorithm {}", word(json!(settings.algorithm)))),
            (settings.symmetry != usual.symmetry)
                .then(|| format!("symmetry {}", word(json!(settings.symmetry)))),
            (settings.size != usual.size)
                .then(|| format!("size {}x{}", settings.size.width(), settings.size.height())),
            (settings.is_outlined() && self.basis.is_new())
                .then(|| format!("outline {}", settings.outline.name().unwrap_or("outline.maze"))),
            settings.junctions.map(|aim| format!("junctions {aim}")),
            settings.bends.map(|aim| format!("bends {aim}")),
            settings.varied.then(|| "varied".into()),
            settings.loops.map(|loops| format!("loops {loops}")),
            settings.keep_dead_ends.then(|| "keep-dead-ends".into()),
            settings.tunnels.map(|tunnels| format!("tunnels {tunnels}")),
            (settings.ghosts != usual.ghosts).then(|| format!("ghosts {}", settings.ghosts)),
            has_own_speeds.then(|| {
                format!(
                    "speeds {}",
                    speeds.iter().map(Speed::to_string).collect::<Vec<_>>().join(",")
                )
            }),
            Some(format!("seed {}", settings.seed)),
            self.sketch().map(|_| "around sketch.maze".into()),
            matches!(self.basis, Basis::Sketch(_, Keep::Walls)).then(|| "keep walls".into()),
        ];
        options
            .into_iter()
            .flatten()
            .fold("mazewright generate".into(), |line, option| line + " --" + &option)
    }

    /// The character of `level`, which this recipe has made, if that misses an aim. New corridors in a part
    /// of a maze are not judged by the whole.
    pub(crate) fn missed_aims(&self, level: &Maze) -> Option<Character> {
        let is_judged = self.settings.is_steered() && !matches!(self.basis, Basis::Part(..));
        is_judged.then(|| Character::of(&shape(level))).filter(|found| !found.meets(&self.settings))
    }

    /// A sentence for each way in which `level`, which this recipe has made, is not what was asked for.
    pub(crate) fn notes(&self, level: &Maze) -> Vec<String> {
        let mut notes = Vec::new();
        let wanted = self.settings.symmetry;
        let (symmetry, cause) = match &self.basis {
            Basis::Sketch(sketch, keep) => (symmetry_for(sketch, *keep, wanted), "sketch"),
            Basis::Part(old, _) => (wanted.shared_with(Symmetry::of(&old.grid)), "maze"),
            Basis::Nothing(_) | Basis::Capture => (self.settings.level_symmetry(), "outline"),
        };
        if symmetry != wanted {
            notes.push(format!(
                "The {cause} does not allow the symmetry that you asked for, so the level has {}.",
                symmetry_name(symmetry)
            ));
        }
        if let Some(size) = self.settings.readable_size().filter(|_| self.basis.is_new()) {
            notes.push(format!("The outline is coarse at this size. It reads well from {size}."));
        }
        if let Some((old, area)) = self.kept_part() {
            let mut images =
                old.locks.cells().flat_map(|pos| symmetry.images(pos, old.grid.size()));
            if images.any(|image| area.contains(image) && !old.is_locked(image)) {
                notes.push("The locks are not symmetric, so the symmetry has kept their mirror images too.".into());
            }
        }
        notes.extend(
            self.sketch().and_then(|sketch| describe_notches(&filled_notches(sketch, level))),
        );
        let tunnels = (0..level.grid.size().height()).filter(|&y| level.grid.is_tunnel(y)).count();
        if let Some(asked) = self.settings.tunnels.filter(|&asked| asked != tunnels)
            && level.game() == GameKind::Framework
            && !matches!(self.basis, Basis::Part(..))
        {
            notes.push(format!(
                "The level has {}, and not the {asked} that you asked for.",
                counted(tunnels, "tunnel")
            ));
        }
        notes
    }

    pub(crate) fn sketch(&self) -> Option<&Maze> {
        if let Basis::Sketch(sketch, _) = &self.basis { Some(sketch) } else { None }
    }

    /// The level of this seed. A refusal says so if there is a level without the symmetry.
    pub(crate) fn level(&self, seed: u64, progress: Progress<'_>) -> Result<Approved, SketchError> {
        let settings = Settings { seed, ..self.settings.clone() };
        let lopsided = Settings { symmetry: Symmetry::None, ..settings.clone() };
        let may_be_the_symmetry = settings != lopsided && self.kept_part().is_some();
        self.make(settings, progress).map_err(|why| {
            if !may_be_the_symmetry || self.make(lopsided, progress.silent()).is_err() {
                return why;
            }
            let reason = format!("{why}. The symmetry is the cause, because whatever must stay keeps its mirror image too; turn the symmetry off");
            SketchError::at(why.cells().iter().copied(), reason)
        })
    }

    /// The maze that is changed round its locks or in a selection, and the area that may change.
    fn kept_part(&self) -> Option<(&Maze, Area)> {
        match &self.basis {
            Basis::Part(old, Part::Inside(area)) => Some((old, *area)),
            Basis::Sketch(old, _) if !old.locks.is_empty() => Some((old, old.grid.area())),
            _ => None,
        }
    }

    fn make(
        &self,
        mut settings: Settings,
        progress: Progress<'_>,
    ) -> Result<Approved, SketchError> {
        let old = match &self.basis {
            Basis::Nothing(_) | Basis::Capture => None,
            Basis::Sketch(old, _) | Basis::Part(old, _) => Some(old),
        };
        // A Berkeley layout is made as a maze with no tunnels, and is converted back at the end.
        let is_layout = self.basis.game() == GameKind::Berkeley;
        settings.tunnels = if is_layout { Some(0) } else { settings.tunnels };
        let is_capture = old.map_or(self.basis == Basis::Capture, Maze::is_capture);
        if is_capture {
            settings.symmetry = capture::fair_symmetry(settings.symmetry);
        }
        if self.basis == Basis::Capture {
            settings.symmetry = settings.level_symmetry();
            if !settings.symmetry.flips_x() {
                return Err(SketchError::at(
                    [],
                    "the outline's two halves differ, which is unfair to one team",
                ));
            }
        }
        let as_framework = |old: &Maze| if is_layout { as_maze(old) } else { old.clone() };
        let mut maze = match &self.basis {
            Basis::Nothing(_) | Basis::Capture => generate_with(&settings, progress)?,
            Basis::Sketch(old, keep) => {
                generate_around_with(&as_framework(old), *keep, &settings, progress)?.into_maze()
            }
            Basis::Part(old, part) => {
                regrow(&as_framework(old), *part, &settings, progress)?.into_maze()
            }
        };
        for (speed, given) in maze
            .speeds
            .iter_mut()
            .zip(self.speeds.iter().cycle())
            .filter(|(_, given)| given.moves())
        {
            speed.clone_from(given);
        }
        if self.basis == Basis::Capture {
            maze = capture::from_level(&maze);
        } else if is_layout {
            maze = as_layout(&maze, old);
        }
        if is_capture {
            capture::even_out(&mut maze, settings.symmetry);
        }
        let Some(old) = old else {
            return Judge::new_level(maze, settings.keep_dead_ends).map_err(|_| {
                SketchError::at([], "this seed gives a level with an error; try another")
            });
        };
        Judge::of(old)
            .approve(maze, Standard::Locks)
            .map_err(|_| SketchError::at(old.locks.cells(), "the locks are in the way"))
    }
}

fn symmetry_name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::None => "no symmetry",
        Symmetry::LeftRight => "left-right symmetry",
        Symmetry::TopBottom => "top-bottom symmetry",
        Symmetry::Both => "both symmetries",
        Symmetry::HalfTurn => "half-turn symmetry",
    }
}
