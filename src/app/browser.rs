//! Starts Baize in a web page, and does for it what eframe does only on a desktop.

use std::sync::Arc;

use egui::accesskit::{Action, ActionRequest, Node, NodeId, TreeId, TreeUpdate};
use egui::{Context, Event, FullOutput, OutputCommand, RawInput, Ui, ViewportCommand};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{App, any_job};
use crate::platform::browser::{self, Browser, host};

struct BrowserApp(App);

/// The `baize` program: fills its page, or in one of that page's workers, waits for work.
pub fn run() -> std::process::ExitCode {
    std::panic::set_hook(Box::new(|panic| host::failed(&panic.to_string())));
    if host::is_worker() {
        browser::workers::serve(any_job::dispatch);
    } else {
        wasm_bindgen_futures::spawn_local(start());
    }
    std::process::ExitCode::SUCCESS
}

async fn start() {
    browser::format_2::bring_over().await;
    let create = |creation: &eframe::CreationContext| {
        let ctx = creation.egui_ctx.clone();
        let app = App::on(Arc::new(Browser), &ctx, browser::DATA.into());
        host::started(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
        Ok(Box::new(BrowserApp(app)) as Box<dyn eframe::App>)
    };
    let (runner, canvas) = (eframe::WebRunner::new(), host::canvas().unchecked_into());
    if let Err(error) = runner.start(canvas, eframe::WebOptions::default(), Box::new(create)).await {
        host::failed(&error.as_string().unwrap_or_default());
    }
}

fn spoken(tree: &TreeUpdate) -> Vec<serde_json::Value> {
    let describe = |(id, node, name): (NodeId, &Node, &str)| {
        let place = node.bounds()?;
        Some(json!({
            "id": id.0.to_string(),
            "role": format!("{:?}", node.role()),
            "name": name,
            "value": node.label().and(node.value()),
            "place": [place.x0, place.y0, place.width(), place.height()],
            "isLive": node.live().is_some(),
            "isDisabled": node.is_disabled(),
            "isChosen": node.toggled().map(|it| it == true.into()).or(node.is_selected()),
            "hasFocus": id == tree.focus,
        }))
    };
    crate::ui::reading::in_order(tree).into_iter().filter_map(describe).collect()
}

impl eframe::App for BrowserApp {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.0.ui(ui, frame);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // The page reads them, and then says that they have arrived.
        input.dropped_files.clear();
        self.0.raw_input_hook(ctx, input);
        // A phone is known before it is touched, so it never shows the names of keys or brings up its keyboard unasked.
        if !ctx.input(|input| input.has_touch_screen()) && host::has_no_mouse() {
            input.events.push(crate::ui::touch::herald());
            ctx.request_repaint();
        }
        // A browser reports a tap twice, and the second release would close the menu that the first had opened.
        let mut is_down = ctx.input(|input| input.pointer.primary_down());
        input.events.retain(|event| match *event {
            Event::PointerButton { button: egui::PointerButton::Primary, pressed, .. } => {
                std::mem::replace(&mut is_down, pressed) || pressed
            }
            _ => true,
        });
        if host::is_read_aloud() {
            ctx.enable_accesskit();
        }
        input.events.extend(host::pressed().iter().filter_map(|id| id.parse().ok()).map(|id| {
            let (target_tree, target_node) = (TreeId::ROOT, NodeId(id));
            Event::AccessKitActionRequest(ActionRequest { action: Action::Click, target_tree, target_node, data: None })
        }));
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Fullscreen(is_wanted) = command {
                host::fill_screen(*is_wanted);
            }
        }
        output.platform_output.commands.retain(|command| match command {
            OutputCommand::CopyText(text) => {
                host::copy(text);
                false
            }
            _ => true,
        });
        if let Some(tree) = &output.platform_output.accesskit_update {
            host::describe(&json!({ "zoom": ctx.zoom_factor(), "nodes": spoken(tree) }).to_string());
        }
    }
}
