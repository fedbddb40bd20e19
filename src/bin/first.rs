//! The build that loads first.

fn main() {
    inarow_web::start();
}
