//! Rules, and the problems that break them.

use serde::{Deserialize, Serialize};

use crate::maze::Pos;

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The game crashes, hangs or cannot be won.
    Error,
    /// The game plays, but probably not as meant.
    Warning,
}

/// Declares [`Rule`] from one table: variant, name, severity, and what breaks it.
macro_rules! rules {
    ($($variant:ident $name:literal $severity:ident $doc:literal,)*) => {
        /// A rule that a maze can break.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = $doc] $variant,)*
        }

        impl Rule {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The rule's name in reports, such as `no-pacman`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// Whether breaking the rule is an error or a warning.
            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$variant => Severity::$severity,)*
                }
            }
        }
    };
}

// Within a severity, problems are listed and repaired in this order: causes before consequences.
// New rules go at the end, so that no released one changes its number.
rules! {
    Unreadable "unreadable" Error "The file cannot be read as a maze.",
    NoPacman "no-pacman" Error "There is no 4.",
    BadStart "bad-start" Error "The 4 is in an edge column, or directly right of an 8.",
    NoGhostSpawn "no-ghost-spawn" Error "There are ghosts and no 9.",
    BrokenTunnel "broken-tunnel" Error "A side opening has no proper partner.",
    UnreachablePill "unreachable-pill" Error "Pac-Man cannot eat a pill.",
    CorridorIntoHouse "corridor-into-house" Error "A corridor runs straight at an 8.",
    CorridorOffGrid "corridor-off-grid" Error "A corridor runs off the top or bottom edge.",
    GhostsTrapped "ghosts-trapped" Error "The ghosts' walk from the 9 does not get them out.",
    FatalDeadEnd "fatal-dead-end" Error "A dead end points at no bend or junction.",
    NoJunction "no-junction" Error "Following a corridor never leads to a junction.",
    NoPills "no-pills" Error "There is no pill or power pill.",
    TooManyJunctions "too-many-junctions" Error "There are more than 32,768 bends and junctions.",
    BadSpeed "bad-speed" Error "A speed is not a number above 0.",
    MissingCorner "missing-corner" Error "There are fewer corners than ghosts.",
    BadCorner "bad-corner" Error "A ghost cannot reach its corner.",
    GameSyntax "game-syntax" Warning "The game cannot load the file as written.",
    Unreachable "unreachable" Warning "Pac-Man cannot reach some empty floor.",
    DeadEnd "dead-end" Warning "There is a dead end that the game survives.",
    DuplicateMarker "duplicate-marker" Warning "There is more than one 4, 7 or 9.",
    MissesFirstStop "misses-first-stop" Warning "The ghosts get out, but not onto a 7.",
    SpawnReachable "spawn-reachable" Warning "Pac-Man can reach the 9.",
    BlockedStart "blocked-start" Warning "A wall is directly left of the 4.",
    FastGhost "fast-ghost" Warning "A speed is above 2.",
    SpriteCode "sprite-code" Warning "The grid holds a 5 or a 6.",
    BadGhostSpawn "bad-ghost-spawn" Error "The 9 is in the left edge column.",
    LongCorridor "long-corridor" Warning "Two turns of a row are over half the width apart.",
    OpenBorder "open-border" Error "An agent can reach a gap in a Berkeley layout's border.",
    EndlessRow "endless-row" Warning "A row is open from edge to edge and has only one turn.",
    WalledIn "walled-in" Error "A Berkeley layout's ghost has wall on all four sides.",
    SecondPacman "second-pacman" Error "A Berkeley layout has more than one P.",
    BorderGap "border-gap" Warning "A Berkeley layout has a gap in its border that does no harm.",
    NothingToEat "nothing-to-eat" Warning "A Berkeley layout has no pill.",
    NoGhosts "no-ghosts" Warning "There is no ghost, so only the last pill ends a game.",
    WrongHalf "wrong-half" Warning "An agent of a capture layout starts on the other team's half.",
    NothingToCapture "nothing-to-capture" Warning "A team of a capture layout can reach no pill on the other half.",
    LostGhost "lost-ghost" Warning "A ghost cannot find its way to its corner, although the corner is reachable.",
    SpareAgent "spare-agent" Warning "A capture layout has an agent besides its four.",
}

impl Rule {
    /// Every rule, errors first.
    pub(crate) fn in_order() -> impl Iterator<Item = Self> {
        let of =
            |severity| Self::ALL.iter().copied().filter(move |rule| rule.severity() == severity);
        of(Severity::Error).chain(of(Severity::Warning))
    }

    /// Whether it is a warning that can hold Pac-Man for good, since a game has no time limit.
    pub(crate) fn may_hang(self) -> bool {
        matches!(self, Self::DeadEnd | Self::BlockedStart | Self::EndlessRow | Self::NoGhosts)
    }
}

/// One thing that is wrong with a maze. It serialises as `mazewright check --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Json", try_from = "Json")]
#[non_exhaustive]
pub struct Problem {
    /// The rule that is broken.
    pub rule: Rule,
    /// One sentence on what is wrong and what the game will do.
    pub message: String,
    /// The cells to look at. A corner may lie off the grid.
    pub cells: Vec<Pos>,
}

impl Problem {
    pub(crate) fn is_error(&self) -> bool {
        self.rule.severity() == Severity::Error
    }
}

#[derive(Serialize, Deserialize)]
struct Json {
    rule: String,
    severity: Severity,
    message: String,
    cells: Vec<[i32; 2]>,
}

impl From<Problem> for Json {
    fn from(Problem { rule, message, cells }: Problem) -> Self {
        let cells = cells.iter().map(|pos| [pos.x, pos.y]).collect();
        Self { rule: rule.name().into(), severity: rule.severity(), message, cells }
    }
}

impl TryFrom<Json> for Problem {
    type Error = &'static str;

    fn try_from(json: Json) -> Result<Self, Self::Error> {
        let rule = *Rule::ALL.iter().find(|rule| rule.name() == json.rule).ok_or("no such rule")?;
        let cells = json.cells.iter().map(|&[x, y]| Pos::new(x, y)).collect();
        Ok(Self { rule, message: json.message, cells })
    }
}

/// What the user calls a ghost.
pub(crate) fn ghost_name(ghost: usize) -> String {
    format!("Ghost {}", ghost + 1)
}
