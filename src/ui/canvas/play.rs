//! Draws a play-test.

use egui::{Color32, FontId, Label, TextFormat, Ui, text::LayoutJob};

use super::{cells::CanvasPainter, overview::Overview};
use crate::{
    editor::{PlayTest, Tab},
    play::{Outcome, TICKS_PER_SECOND},
    render::{Pieces, Sprite, ghost_colour},
};

pub(super) fn show(
    canvas: &mut CanvasPainter<'_>,
    overview: &mut Overview,
    tab: &Tab,
    play: &PlayTest,
) {
    let game = &play.game;
    canvas.grid(&play.grid, &tab.findings().far_outside, Pieces::Hidden, None, overview);
    canvas.decorations(tab.maze());

    let mut places = play.places();
    if let Some((x, y)) = places.next() {
        // The mouth goes by the distance walked, so it stops when she does.
        let opening = (f32::midpoint(x, y).rem_euclid(1.0) - 0.5).abs() * 2.0;
        canvas.figure(
            Sprite::PacMan {
                facing: game.now.pac_man.facing,
                gape: 1 + (opening * 3.0).round() as u8,
            },
            (x, y),
        );
    }
    let flashing = game.now.power_left < 2 * TICKS_PER_SECOND && game.now.power_left % 6 < 3;
    for (index, (ghost, place)) in game.ghosts.iter().zip(places).enumerate() {
        let sprite = match ghost.frightened {
            _ if ghost.waiting > 0 && !ghost.frightened => Sprite::Phantom { frightened: false },
            true => Sprite::Frightened { flashing },
            false => Sprite::Ghost { colour: ghost_colour(index), looking: ghost.mover.facing },
        };
        canvas.figure(sprite, place);
    }
}

/// Says how the game stands, in a strip of its own above the maze.
pub(super) fn banner(ui: &mut Ui, tab: &Tab, play: &PlayTest) {
    let (headline, keys) = match play.game.now.outcome {
        Some(outcome) => {
            let rating = tab.meter.rating().filter(|_| !play.is_watched());
            let bot = rating.map_or_else(String::new, |rating| {
                format!(" The bot eats {:.0}%.", 100.0 * rating.pills_eaten())
            });
            let end = if outcome == Outcome::Won { "Cleared!" } else { "Caught." };
            (format!("{end} {}% eaten.{bot}", play.game.percent_eaten()), "R or a tap plays again")
        }
        None if play.is_starting() => ("Ready!".into(), "Arrows, WASD or swipes steer"),
        None if play.paused => ("Paused".into(), "Space resumes"),
        None => (String::new(), ""),
    };
    let mut words = LayoutJob::default();
    words.append(
        &headline,
        0.0,
        TextFormat::simple(FontId::proportional(18.0), Color32::from_rgb(255, 226, 30)),
    );
    words.append(keys, 14.0, TextFormat::simple(FontId::proportional(13.0), Color32::LIGHT_GRAY));
    ui.add_sized([ui.available_width(), 44.0], Label::new(words).wrap());
}
