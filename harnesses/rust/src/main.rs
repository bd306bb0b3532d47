//! Replays data/steps.bson through the functions of operations.rs.

mod built_ins;
mod operations;
mod replay;
mod steps;
mod tally;

use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use mongodb::bson::oid::ObjectId;
use mongodb::options::ClientOptions;
use mongodb::{Client, Database};
use serde_json::json;

use replay::replay;
use steps::{read_documents, read_steps, Header, Step};
use tally::Tally;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

async fn load(db: &Database) -> Result {
    for command in read_documents("load.bson")? {
        if let Ok(errors) = db.run_command(command?).await?.get_array("writeErrors") {
            return Err(errors[0].to_string().into());
        }
    }
    Ok(())
}

async fn measure(
    db: &Database,
    header: &Header,
    mut steps: Vec<Step>,
) -> Result<(Tally, Duration)> {
    let timed = steps.split_off(header.warmup);
    replay(db, steps, header.threads).await?;
    replay(db, timed, header.threads).await
}

fn report(header: &Header, total: &Tally, elapsed: Duration) -> Result {
    if let Ok(path) = env::var("WORKLOAD_LATENCIES") {
        let line = |latency: &Duration| format!("{}\n", latency.as_nanos());
        fs::write(path, total.latencies.iter().map(line).collect::<String>())?;
    }
    let result = json!({
        "formatVersion": 1,
        "workload": header.workload,
        "language": "rust",
        "threads": header.threads,
        "trial": 1,
        "operations": total.latencies.len(),
        "seconds": elapsed.as_secs_f64(),
        "opsPerSecond": total.latencies.len() as f64 / elapsed.as_secs_f64(),
        "digest": {
            "operations": total.operations,
            "returned": total.returned,
            "changed": total.changed,
        },
        "concurrency": "async",
    });
    println!("{result}");
    Ok(())
}

async fn run() -> Result {
    let (mut header, steps) = read_steps()?;
    if let Ok(text) = env::var("WORKLOAD_THREADS") {
        let threads = text.parse().ok().filter(|&threads| threads > 0);
        header.threads = threads.ok_or("WORKLOAD_THREADS must be a whole number from 1")?;
    }
    let uri = env::var("MONGODB_URI").unwrap_or_else(|_| "mongodb://localhost:27017".into());
    let mut options = ClientOptions::parse(uri).await?;
    options.max_pool_size = Some(header.threads.max(100).try_into()?);
    let client = Client::with_options(options)?;

    let (total, elapsed) = match env::var("WORKLOAD_DATABASE") {
        Ok(name) => measure(&client.database(&name), &header, steps).await?,
        Err(_) => {
            let db = client.database(&format!("bson_transpile_{}", ObjectId::new()));
            let outcome = match load(&db).await {
                Ok(()) => measure(&db, &header, steps).await,
                Err(error) => Err(error),
            };
            let dropped = db.drop().await;
            let measured = outcome?;
            dropped?;
            measured
        }
    };
    report(&header, &total, elapsed)
}

#[tokio::main]
async fn main() -> ExitCode {
    if let Err(error) = run().await {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
