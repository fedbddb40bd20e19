//! Starts the page.

fn main() {
    inarow_web::start();
}
