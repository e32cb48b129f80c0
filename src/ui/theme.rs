//! The one accent colour and the one spacing that all panels share.

use egui::{
    Color32, Context, CornerRadius, FontId, Frame, Margin, Stroke, Style, TextStyle,
    ThemePreference, Ui, vec2,
};

use crate::{editor::Theme, render::Colour};

pub(super) const ACCENT: Color32 = Color32::from_rgb(58, 96, 240);
/// The accent as it is drawn on the black canvas.
pub(super) const ON_CANVAS: Color32 = Color32::from_rgb(170, 200, 255);
pub(super) const GAP: f32 = 6.0;
pub(super) const ROW: f32 = 22.0;
pub(super) const RADIUS: u8 = 4;

pub(super) fn colour([r, g, b]: Colour) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub(super) fn good(ui: &Ui) -> Color32 {
    if ui.visuals().dark_mode {
        Color32::from_rgb(88, 214, 141)
    } else {
        Color32::from_rgb(16, 124, 66)
    }
}

pub(super) fn bar(ui: &Ui) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(10, 4))
}

pub(super) fn tab_bar(ui: &Ui) -> Frame {
    bar(ui).inner_margin(Margin { left: 4, right: 4, top: 3, bottom: 0 })
}

pub(super) fn side(ui: &Ui) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin {
        left: 12,
        right: 0,
        top: 4,
        bottom: 4,
    })
}

pub(super) fn apply(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Dark => ThemePreference::Dark,
        Theme::Light => ThemePreference::Light,
    });
}

/// Rings the control that has the keyboard. egui's own sign of it is lost on an accented one.
pub(super) fn ring_focus(ctx: &Context) {
    if let Some(control) = ctx.memory(egui::Memory::focused).and_then(|id| ctx.read_response(id)) {
        let stroke = Stroke::new(1.5, ctx.global_style().visuals.strong_text_color());
        ctx.layer_painter(control.layer_id).rect_stroke(
            control.interact_rect,
            RADIUS,
            stroke,
            egui::StrokeKind::Outside,
        );
    }
}

pub(super) fn install(ctx: &Context) {
    ctx.all_styles_mut(|style| {
        lay_out(style);
        paint(style);
    });
}

fn lay_out(style: &mut Style) {
    for (kind, size) in [
        (TextStyle::Body, 13.0),
        (TextStyle::Button, 13.0),
        (TextStyle::Small, 11.0),
        (TextStyle::Heading, 17.0),
    ] {
        style.text_styles.insert(kind, FontId::proportional(size));
    }
    style.spacing.item_spacing = vec2(GAP, 4.0);
    style.spacing.button_padding = vec2(8.0, 2.0);
    style.spacing.interact_size = vec2(40.0, ROW);
    style.spacing.tooltip_width = 320.0;
    style.spacing.scroll.dormant_handle_opacity = 0.5;
    style.interaction.selectable_labels = false;
}

fn paint(style: &mut Style) {
    let visuals = &mut style.visuals;
    let is_dark = visuals.dark_mode;
    let shade = |dark: Colour, light: Colour| colour(if is_dark { dark } else { light });
    let text = shade([214, 217, 228], [30, 33, 46]);
    let line = shade([50, 53, 68], [208, 212, 224]);
    visuals.panel_fill = shade([25, 27, 36], [244, 245, 249]);
    visuals.window_fill = shade([31, 33, 44], [252, 252, 254]);
    visuals.extreme_bg_color = shade([15, 16, 23], [255, 255, 255]);
    visuals.text_edit_bg_color = Some(shade([15, 16, 23], [232, 235, 243]));
    visuals.faint_bg_color = shade([33, 36, 48], [234, 236, 243]);
    visuals.weak_text_color = Some(shade([146, 151, 170], [92, 98, 118]));
    visuals.error_fg_color = shade([255, 112, 112], [196, 32, 44]);
    visuals.warn_fg_color = shade([255, 190, 70], [150, 92, 0]);
    visuals.window_stroke = Stroke::new(1.0, line);
    visuals.selection.bg_fill = ACCENT;
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.slider_trailing_fill = true;

    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, line);
    let resting = shade([43, 46, 61], [224, 227, 237]);
    let hovered = shade([58, 62, 82], [208, 213, 230]);
    for (state, fill) in [
        (&mut widgets.inactive, resting),
        (&mut widgets.hovered, hovered),
        (&mut widgets.active, hovered),
        (&mut widgets.open, hovered),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
    widgets.hovered.bg_stroke = Stroke::new(1.0, hovered);
    widgets.active.bg_stroke = Stroke::new(1.0, ACCENT);
    widgets.noninteractive.fg_stroke.color = text;
    widgets.inactive.fg_stroke.color = text;
}
