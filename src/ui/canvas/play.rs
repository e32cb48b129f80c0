//! Draws a play-test.

use egui::{Align2, Color32, FontId, Rect, Stroke, StrokeKind, vec2};

use super::{cells::CanvasPainter, overview::Overview};
use crate::{
    editor::{PlayTest, Tab},
    play::{Outcome, TICKS_PER_SECOND},
    render::{Pieces, Sprite, ghost_colour},
    ui::theme,
};

pub(super) fn show(
    canvas: &mut CanvasPainter<'_>,
    overview: &mut Overview,
    tab: &Tab,
    play: &PlayTest,
) {
    let game = &play.game;
    canvas.grid(&play.grid, Pieces::Hidden, None, overview);
    canvas.decorations(tab.maze(), Pieces::Hidden);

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

    let again = "R or a tap plays again";
    match game.now.outcome {
        Some(outcome) => {
            let bot = tab.meter.rating().map_or_else(String::new, |rating| {
                format!(" · the bot {:.0}%", 100.0 * rating.pills_eaten())
            });
            let end = if outcome == Outcome::Won { "Cleared!" } else { "Caught." };
            banner(canvas, &format!("{end} {}% eaten{bot}", game.percent_eaten()), again);
        }
        None if play.is_starting() => banner(canvas, "Ready!", "Arrows, WASD or swipes steer"),
        None if play.paused => banner(canvas, "Paused", "Space resumes"),
        None => {}
    }
}

fn banner(canvas: &CanvasPainter<'_>, headline: &str, keys: &str) {
    let painter = canvas.painter;
    let canvas = canvas.view.rect;
    let frame = Rect::from_center_size(
        canvas.lerp_inside(vec2(0.5, 0.25)),
        vec2(canvas.width().min(380.0) - 8.0, 76.0),
    );
    painter.rect(
        frame,
        10,
        Color32::from_black_alpha(235),
        Stroke::new(1.5, theme::ACCENT),
        StrokeKind::Middle,
    );
    painter.text(
        frame.center() - vec2(0.0, 12.0),
        Align2::CENTER_CENTER,
        headline,
        FontId::proportional(20.0),
        Color32::from_rgb(255, 226, 30),
    );
    painter.text(
        frame.center() + vec2(0.0, 17.0),
        Align2::CENTER_CENTER,
        keys,
        FontId::proportional(13.0),
        Color32::LIGHT_GRAY,
    );
}
