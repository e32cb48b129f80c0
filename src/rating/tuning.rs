//! Sets the ghosts for a difficulty: their speeds together, and their number only if it must.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    measure::{RatingError, usual_games},
    tally::{KnownPaths, Rating},
};
use crate::{
    analysis::Survey,
    edit::markers::rescue_newly_lost_ghosts,
    maze::{Maze, Reach, Tile, counted},
    progress::Progress,
};

/// The range of the ghosts' mean speed in hundredths: as a rule, and if that leaves a gap.
const USUAL_SPEEDS: RangeInclusive<i32> = 40..=120;
const ALL_SPEEDS: RangeInclusive<i32> = 30..=150;
const STRIDE: i32 = 10;
/// No ghost is added past this many.
const MOST_GHOSTS: usize = 16;
/// About how many settings a tuning tries.
const USUAL_PROBES: usize = 10;
const MOST_PROBES: usize = 60;
/// How near is near enough, after each probe on many games.
const TOLERANCES: [f64; 12] = [1.0, 1.0, 1.5, 1.5, 2.0, 2.0, 2.5, 2.5, 3.0, 3.0, 3.0, 3.0];
/// A result this near to the target counts as reaching the target, whatever its margin.
const NEAR: f64 = 3.0;
/// A maze this near to the target is left as it is.
pub(super) const NEAR_ENOUGH: f64 = 2.0;

/// A maze that has been tuned.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The tuned maze. It has other speeds and perhaps another number of ghosts, or another layout.
    pub maze: Maze,
    /// How hard the tuned maze is.
    pub rating: Rating,
    /// False if the target is out of reach, and this is the nearest.
    pub reached: bool,
    /// The edits of the layout in order, such as "Close the corridor at 3,4". Each has its mirror images.
    pub edits: Vec<String>,
}

/// What a tuning changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum TuneBy {
    /// The ghosts' speeds, and if need be their number.
    #[default]
    Ghosts,
    /// Corridors, tunnels and power pills.
    Layout,
    /// The layout first, and then the ghosts for whatever is left.
    Both,
}

impl TuneBy {
    /// Brings a maze near to a difficulty. If the work is cancelled, the result means nothing.
    pub(crate) fn tune(
        self,
        maze: &Maze,
        target: f64,
        progress: Progress<'_>,
    ) -> Result<Tuning, RatingError> {
        match self {
            Self::Ghosts => tune_with(maze, target, progress),
            Self::Layout => super::advice::tune_layout_with(maze, target, progress),
            Self::Both
                if let Ok(own) = Tuning::untouched(maze, target, progress.silent())
                    && own.reached =>
            {
                Ok(own)
            }
            Self::Both => match super::advice::tune_layout_with(maze, target, progress) {
                Ok(edited) if edited.reached => Ok(edited),
                Ok(edited) => Ok(Tuning {
                    edits: edited.edits,
                    ..tune_with(&edited.maze, target, progress.silent())?
                }),
                Err(_) => tune_with(maze, target, progress),
            },
        }
    }

    /// What cannot bring a level to its difficulty, if it misses.
    pub(crate) fn means(self) -> &'static str {
        match self {
            Self::Ghosts => "ghosts alone",
            Self::Layout => "edits of the layout",
            Self::Both => "the layout and the ghosts together",
        }
    }
}

impl Tuning {
    /// `maze` as it is, rated on the games by which a tuning of its ghosts is judged.
    fn untouched(maze: &Maze, target: f64, progress: Progress<'_>) -> Result<Self, RatingError> {
        let games = 0..3 * usual_games(maze)?;
        let rating = Rating::of_games_shared(maze, 0, games, &KnownPaths::default(), progress);
        let reached = is_near(&rating, target);
        Ok(Self { maze: maze.clone(), rating, reached, edits: Vec::new() })
    }

    /// What came of aiming at `target`, in a sentence or two.
    pub(crate) fn report(&self, target: f64, by: TuneBy) -> String {
        let difficulty = self.rating.difficulty();
        let ghosts = format!(
            "{} at a mean speed of {:.2}",
            counted(self.maze.speeds.len(), "ghost"),
            self.maze.mean_speed()
        );
        let edits = counted(self.edits.len(), "edit");
        let means = match by {
            TuneBy::Ghosts => ghosts,
            TuneBy::Layout => edits,
            TuneBy::Both => format!("{edits} and {ghosts}"),
        };
        if self.reached {
            return format!("Tuned to {difficulty:.0}, with {means}.");
        }
        let help = if by == TuneBy::Layout {
            "Tuning the ghosts can go further."
        } else if self.maze.grid.marker(Tile::GhostSpawn).is_none() {
            "Add a ghost house first."
        } else if difficulty < target {
            "Edits of the layout can make it harder."
        } else {
            "Edits of the layout can make it easier."
        };
        format!("{target:.0} is out of reach: the nearest is {difficulty:.0}, with {means}. {help}")
    }
}

/// Scales the ghosts' speeds together until the bot finds `maze` as hard as `difficulty`, from 0 to
/// 100. Their number changes only if mean speeds from about 0.4 to 1.2 cannot get there. Like a rating,
/// the result may change in a later release.
///
/// # Errors
/// If the maze has errors or is too large to rate.
pub fn tune(maze: &Maze, difficulty: f64) -> Result<Tuning, RatingError> {
    tune_with(maze, difficulty, Progress::NONE)
}

fn is_near(rating: &Rating, target: f64) -> bool {
    (rating.difficulty() - target).abs() <= NEAR.max(rating.margin())
}

/// Tunes a maze by its ghosts. If the work is cancelled, the result means nothing.
///
/// It searches until a search gains nothing, so that tuning the result again changes nothing.
pub(super) fn tune_with(
    maze: &Maze,
    target: f64,
    mut progress: Progress<'_>,
) -> Result<Tuning, RatingError> {
    let target = target.clamp(0.0, 100.0);
    let miss = |tuning: &Tuning| (tuning.rating.difficulty() - target).abs();
    let mut best = Tuning::untouched(maze, target, progress.silent())?;
    while miss(&best) > NEAR_ENOUGH || best.maze.speeds.is_empty() {
        let next = search_ghosts(&best.maze, target, progress)?;
        let has_first_ghosts = best.maze.speeds.is_empty() && !next.maze.speeds.is_empty();
        if miss(&next) + 1.0 >= miss(&best) && next.reached <= best.reached && !has_first_ghosts {
            break;
        }
        best = next;
        progress = progress.silent();
    }
    Ok(best)
}

fn search_ghosts(maze: &Maze, target: f64, progress: Progress<'_>) -> Result<Tuning, RatingError> {
    let games = usual_games(maze)?;
    let mut tuner = Tuner {
        speeds: USUAL_SPEEDS,
        maze,
        reach: Survey::of(maze).reach,
        known: KnownPaths::default(),
        target,
        games,
        progress,
        on_probe: &progress.counter(USUAL_PROBES),
    };
    let is_near = |probe: &Probe| is_near(&probe.rating, target);
    let (start, slope) = tuner.search(maze.speeds.len());
    let mut nearest = tuner.refine(&start, slope);
    // The difficulty can leap over the target, between two speeds or two numbers of ghosts.
    tuner.speeds = ALL_SPEEDS;
    for count in [start.count.saturating_sub(1), start.count + 1] {
        if !is_near(&nearest) && start.count > 0 && (1..=MOST_GHOSTS).contains(&count) {
            let (start, slope) = tuner.search(count);
            nearest = Some(tuner.refine(&start, slope)).filter(is_near).unwrap_or(nearest);
        }
    }
    let reached = is_near(&nearest);
    let Probe { count, speed, rating, .. } = nearest;
    Ok(Tuning { maze: tuner.ghosts(count, speed), rating, reached, edits: Vec::new() })
}

struct Tuner<'a> {
    maze: &'a Maze,
    reach: Reach,
    known: KnownPaths,
    target: f64,
    speeds: RangeInclusive<i32>,
    games: u32,
    progress: Progress<'a>,
    on_probe: &'a dyn Fn(),
}

#[derive(Clone)]
struct Probe {
    count: usize,
    speed: i32,
    rating: Rating,
    /// By how much the maze is too hard.
    excess: f64,
}

fn nearer(a: Probe, b: Probe) -> Probe {
    if b.excess.abs() < a.excess.abs() { b } else { a }
}

impl Tuner<'_> {
    fn ghosts(&self, count: usize, speed: i32) -> Maze {
        let mut maze = self.maze.clone();
        maze.set_ghost_count(count, &self.reach);
        // Added ghosts repeat the speeds of those that are there.
        for (speed, like) in maze.speeds.iter_mut().zip(self.maze.speeds.iter().cycle()) {
            speed.clone_from(like);
        }
        maze.set_mean_speed(f64::from(speed) / 100.0);
        rescue_newly_lost_ghosts(&mut maze, self.maze);
        maze
    }

    fn probe(&self, count: usize, speed: i32, games: u32) -> Probe {
        (self.on_probe)();
        let rating = Rating::of_games_shared(
            &self.ghosts(count, speed),
            0,
            0..games,
            &self.known,
            self.progress,
        );
        Probe { count, speed, excess: rating.difficulty() - self.target, rating }
    }

    /// Strides towards the target on few games. Returns the nearest setting and, if the target is
    /// within reach of it, the difficulty that a hundredth of speed makes there.
    fn search(&self, count: usize) -> (Probe, Option<f64>) {
        let games = self.games.div_ceil(2);
        let own = self.maze.speeds.len();
        let can_add = own > 0 || usual_games(&self.ghosts(1, 80)).is_ok();
        let own_speed = if own == 0 { 80 } else { (self.maze.mean_speed() * 100.0).round() as i32 };
        let mut last = self.probe(
            count.max(can_add.into()),
            own_speed.clamp(*self.speeds.start(), *self.speeds.end()),
            games,
        );
        let mut nearest = last.clone();
        // Bounded, because noise can send it to and fro between two numbers of ghosts.
        for _ in (0..MOST_PROBES).take_while(|_| can_add && !self.progress.is_cancelled()) {
            let is_too_easy = last.excess < 0.0;
            let speed = (last.speed + if is_too_easy { STRIDE } else { -STRIDE })
                .clamp(*self.speeds.start(), *self.speeds.end());
            let count = match last.count {
                count if speed != last.speed => count,
                _ if nearest.excess.abs() <= 1.0 => break,
                count if is_too_easy && count < MOST_GHOSTS => count + 1,
                count if !is_too_easy && count > 1 => count - count.div_ceil(8),
                _ => break,
            };
            let next = self.probe(count, speed, games);
            if count == last.count && (next.excess < 0.0) != is_too_easy {
                let slope = (next.excess - last.excess) / f64::from(next.speed - last.speed);
                let speed = last.speed - (last.excess / slope).round() as i32;
                return (Probe { speed, ..next }, Some(slope));
            }
            nearest = nearer(nearest, next.clone());
            last = next;
        }
        let slope = (nearest.excess.abs() <= 2.0 * NEAR && can_add).then_some(1.0);
        (nearest, slope)
    }

    /// Corrects the speed on many games. Difficulty is not smooth in it, since one hundredth can
    /// decide who reaches a junction first, so this tries the untried speeds round its estimate.
    fn refine(&self, start: &Probe, slope: Option<f64>) -> Probe {
        let mut nearest = self.probe(start.count, start.speed, 3 * self.games);
        let mut tried = vec![start.speed];
        // A slope measured on few games can be near zero by chance.
        let slope = slope.map(|slope| slope.max(0.5));
        let mut last = nearest.clone();
        for tolerance in TOLERANCES {
            let Some(slope) = slope else { break };
            if nearest.excess.abs() <= tolerance {
                break;
            }
            let estimate = |probe: &Probe| f64::from(probe.speed) - probe.excess / slope;
            let wanted = estimate(&nearest).midpoint(estimate(&last));
            let untried = self.speeds.clone().filter(|speed| !tried.contains(speed));
            let Some(speed) =
                untried.min_by_key(|&speed| (100.0 * (f64::from(speed) - wanted).abs()) as u32)
            else {
                break;
            };
            tried.push(speed);
            last = self.probe(start.count, speed, 3 * self.games);
            nearest = nearer(nearest, last.clone());
        }
        nearest
    }
}
