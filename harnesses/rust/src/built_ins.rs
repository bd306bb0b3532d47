//! The operations that need no generated code: the canaries and the BSON tasks.

use std::hint::black_box;
use std::time::Duration;

use futures::future::ready;
use mongodb::bson::{doc, from_slice, to_vec, Document};
use mongodb::Database;

use crate::steps::{Operation, Parameters};
use crate::{Result, Tally};

pub const BUILT_INS: &[(&str, Operation)] = &[
    ("builtin-noop", |_, _, _, _| Box::pin(ready(Ok(())))),
    ("builtin-cpu", |_, _, parameters, tally| {
        Box::pin(ready(cpu(parameters, tally)))
    }),
    ("builtin-sleep", |_, _, parameters, _| {
        Box::pin(sleep(parameters))
    }),
    ("builtin-ping", |db, _, _, _| Box::pin(ping(db))),
    ("builtin-encode", |_, _, parameters, tally| {
        Box::pin(ready(encode(parameters, tally)))
    }),
    ("builtin-decode", |_, _, parameters, tally| {
        Box::pin(ready(decode(parameters, tally)))
    }),
];

fn cpu(mut parameters: Parameters, tally: &mut Tally) -> Result {
    let mut state: u64 = 1;
    for _ in 0..parameters.take::<i32>("rounds")? {
        state = state * 48271 % 2147483647;
    }
    tally.returned += state % 1000;
    Ok(())
}

async fn sleep(mut parameters: Parameters) -> Result {
    let milliseconds: i32 = parameters.take("milliseconds")?;
    tokio::time::sleep(Duration::from_millis(milliseconds.try_into()?)).await;
    Ok(())
}

async fn ping(db: &Database) -> Result {
    db.run_command(doc! { "ping": 1 }).await?;
    Ok(())
}

fn encode(mut parameters: Parameters, tally: &mut Tally) -> Result {
    let document: Document = parameters.take("document")?;
    for _ in 0..parameters.take::<i32>("times")? {
        black_box(to_vec(black_box(&document))?);
        tally.returned += 1;
    }
    Ok(())
}

fn decode(mut parameters: Parameters, tally: &mut Tally) -> Result {
    let bytes: Vec<u8> = parameters.take("bytes")?;
    for _ in 0..parameters.take::<i32>("times")? {
        black_box(from_slice::<Document>(black_box(&bytes))?);
        tally.returned += 1;
    }
    Ok(())
}
