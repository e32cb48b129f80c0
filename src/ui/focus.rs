//! Where the keyboard's focus can go besides by Tab: from panel to panel, and within a group of choices.

use egui::{Context, FocusDirection, Id, Key, Response, Role, Sense, Ui, WidgetInfo};

/// The first control of each panel, as this frame has drawn them.
#[derive(Clone, Default)]
struct Stops {
    ids: Vec<Id>,
    /// How many of them are the focused control or come before it.
    passed: usize,
}

fn stops_id() -> Id {
    Id::unique("panel stops")
}

pub(super) fn forget_stops(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(stops_id(), Stops::default()));
}

/// Call it as soon as the first control of a panel is added.
pub(super) fn begin_panel(first: &Response) {
    let ctx = &first.ctx;
    let is_passed = ctx.memory(egui::Memory::focused).is_some_and(|id| {
        id == first.id || !ctx.viewport(|viewport| viewport.this_pass.widgets.contains(id))
    });
    ctx.data_mut(|data| {
        let stops: &mut Stops = data.get_temp_mut_or_default(stops_id());
        stops.ids.push(first.id);
        stops.passed += usize::from(is_passed);
    });
}

/// The canvas, which has the keyboard when no control has, lies between the last panel and the first.
pub(super) fn step(ctx: &Context, is_forward: bool) {
    let Stops { ids, passed } = ctx.data(|data| data.get_temp(stops_id())).unwrap_or_default();
    let places = ids.len() + 1;
    let next = (passed + if is_forward { 1 } else { places - 1 }) % places;
    ctx.memory_mut(|memory| match next.checked_sub(1) {
        Some(index) => memory.request_focus(ids[index]),
        None => _ = memory.focused().inspect(|&id| memory.surrender_focus(id)),
    });
}

/// Scrolls to a control that Tab has just reached.
pub(super) fn keep_in_view(response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Makes `buttons`, which take no focus themselves, one stop for Tab with the arrows inside it. Returns
/// that stop, and the button that an arrow has gone to.
pub(super) fn group(
    ui: &Ui,
    name: &str,
    buttons: &[Response],
    chosen: usize,
) -> (Response, Option<usize>) {
    let stop = ui.interact(
        buttons[chosen].rect,
        ui.scope_id().with(name),
        Sense::focusable_noninteractive(),
    );
    stop.widget_info(|| {
        WidgetInfo::labeled(Role::RadioGroup, ui.is_enabled(), format!("{name} choices"))
    });
    keep_in_view(&stop);
    let presses = |keys: [Key; 2]| {
        ui.input(|input| keys.iter().map(|&key| input.num_presses(key)).sum::<usize>())
    };
    let on = presses([Key::ArrowRight, Key::ArrowDown]);
    let back = presses([Key::ArrowLeft, Key::ArrowUp]);
    if !stop.has_focus() || on + back == 0 {
        return (stop, None);
    }
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    (stop, Some((chosen + on + back * (buttons.len() - 1)) % buttons.len()))
}
