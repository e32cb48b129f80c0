//! Settings, and what else a front end may ask of a level.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Settings, SketchError, generate_with, sketch::generate_around_with};
use crate::{
    generate::sketch::Keep,
    maze::{GameKind, Maze, Speed},
    progress::Progress,
};

/// Makes one level for each seed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub(crate) settings: Settings,
    /// In place of the default speeds, repeated if there are more ghosts.
    pub(crate) speeds: Vec<Speed>,
    /// What to grow the level round.
    pub(crate) sketch: Option<Maze>,
    pub(crate) keep: Keep,
    pub(crate) game: GameKind,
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
            self.sketch.as_ref().map(|_| "around sketch.maze".into()),
            (self.keep == Keep::Walls).then(|| "keep walls".into()),
        ];
        options
            .into_iter()
            .flatten()
            .fold("mazewright generate".into(), |line, option| line + " --" + &option)
    }

    pub(crate) fn level(&self, seed: u64, progress: Progress<'_>) -> Result<Maze, SketchError> {
        if self.game == GameKind::Berkeley {
            let settings = Settings { tunnels: Some(0), ..self.settings.clone() };
            let sketch = self.sketch.as_ref().map(super::layouts::as_maze);
            let maze =
                Self { settings, sketch, speeds: Vec::new(), game: GameKind::Framework, ..*self }
                    .level(seed, progress)?;
            return Ok(super::layouts::as_layout(&maze, self.sketch.as_ref()));
        }
        let settings = Settings { seed, ..self.settings.clone() };
        let mut maze = match &self.sketch {
            Some(sketch) => generate_around_with(sketch, self.keep, &settings, progress)?,
            None => generate_with(&settings, progress)?,
        };
        for (speed, given) in maze
            .speeds
            .iter_mut()
            .zip(self.speeds.iter().cycle())
            .filter(|(_, given)| given.moves())
        {
            speed.clone_from(given);
        }
        Ok(maze)
    }
}
