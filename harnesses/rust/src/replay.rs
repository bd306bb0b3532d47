use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::{Duration, Instant};

use mongodb::Database;
use tokio::task::JoinSet;

use crate::steps::Step;
use crate::{Result, Tally};

async fn work(db: Database, steps: Vec<Step>, stopped: Arc<AtomicBool>) -> Result<Tally> {
    let mut session = db.client().start_session().causal_consistency(true).await?;
    let mut tally = Tally::default();
    tally.latencies.reserve(steps.len());
    for step in steps {
        if stopped.load(Ordering::Relaxed) {
            break;
        }
        let start = Instant::now();
        if let Err(error) = (step.operation)(&db, &mut session, step.parameters, &mut tally).await {
            stopped.store(true, Ordering::Relaxed);
            return Err(format!("{}: {error}", step.name).into());
        }
        tally.latencies.push(start.elapsed());
        *tally.operations.entry(step.name).or_default() += 1;
    }
    Ok(tally)
}

pub async fn replay(db: &Database, steps: Vec<Step>, threads: usize) -> Result<(Tally, Duration)> {
    let mut shares: Vec<Vec<Step>> = (0..threads).map(|_| Vec::new()).collect();
    for (index, step) in steps.into_iter().enumerate() {
        shares[index % threads].push(step);
    }
    let stopped = Arc::new(AtomicBool::new(false));
    let mut workers = JoinSet::new();
    let start = Instant::now();
    for share in shares {
        workers.spawn(work(db.clone(), share, stopped.clone()));
    }
    let tallies = workers.join_all().await;
    let elapsed = start.elapsed();

    let mut total = Tally::default();
    for tally in tallies {
        total.merge(tally?);
    }
    Ok((total, elapsed))
}
