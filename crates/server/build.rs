//! Has a file that is added to the page get into the program.

fn main() {
    println!("cargo::rerun-if-changed=../../web");
}
