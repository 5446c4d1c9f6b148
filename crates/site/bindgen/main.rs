//! Given a module, the folder of the networks and another folder, leaves the finished module, its
//! loader and its types in that, and in its `parts` all that the page downloads.

mod parts;

use parts::Parts;
use std::path::PathBuf;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths = Vec::from_iter(std::env::args_os().map(PathBuf::from));
    let [_, module, networks, folder] = &paths[..] else {
        return Err("give the module, the folder of the networks and a folder to write".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true);
    bindgen
        .remove_name_section(true)
        .remove_producers_section(true);
    bindgen.omit_default_module_path(true).generate(folder)?;
    let parts = Parts::empty(folder.join("parts"))?;
    parts.add_module(&folder.join("damson_site_bg.wasm"))?;
    Ok(parts.add_networks(networks)?)
}
