//! Plays in many rooms at once, which the benchmark can't do from Node. `packages/arcade/src/bench` runs it.

mod players;

use clap::Parser;
use std::io::BufRead;

/// Reads a line of JSON, which lists each room's seats, and plays them all. Each further line asks for a report
#[derive(Parser)]
struct Job {
    port: u16,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let Job { port } = Job::parse();
    let (sender, mut lines) = tokio::sync::mpsc::unbounded_channel();
    std::thread::spawn(move || std::io::stdin().lock().lines().try_for_each(|line| sender.send(line)));
    let Some(rooms) = lines.recv().await else { return Ok(()) };
    let crowd = players::Crowd::enter(port, serde_json::from_str(&rooms?)?).await?;
    println!("{{}}");
    while lines.recv().await.is_some() {
        println!("{}", serde_json::to_string(&crowd.report())?);
    }
    Ok(())
}
