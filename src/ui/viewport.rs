//! Asks the system to resize or raise the window.

use egui::{Context, UserAttentionType, Vec2, ViewportCommand, vec2};

/// Room for a title bar and a task bar, whose sizes no system reports before the window shows.
const SCREEN_MARGIN: Vec2 = vec2(32.0, 88.0);

/// eframe limits a window only to the whole screen, which puts its title or its status bar outside.
pub(super) fn fit_to_screen(ctx: &Context) {
    let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else { return };
    let size = ctx.content_rect().size();
    let fitted = size.min(screen - SCREEN_MARGIN);
    if fitted != size {
        let corner =
            vec2((screen.x - fitted.x) / 2.0, (screen.y - fitted.y - SCREEN_MARGIN.y) / 2.0);
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitted));
        ctx.send_viewport_cmd(ViewportCommand::OuterPosition(corner.to_pos2()));
    }
}

/// On Wayland a window cannot come back by itself, and can only ask for attention.
pub(super) fn come_forward(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
    ctx.send_viewport_cmd(ViewportCommand::Focus);
    if ctx.input(|input| input.viewport().focused) != Some(true) {
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Critical));
    }
}
