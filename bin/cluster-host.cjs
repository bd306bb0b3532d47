// Holds a throwaway cluster for `workload run` until standard input ends, however the parent ends.
// It leads a process group of its own, which also holds the servers of a start that never finished.
const { MongoCluster } = require('mongodb-runner');
const { rmSync } = require('node:fs');

const options = JSON.parse(process.env.CLUSTER_OPTIONS);
let cluster;

async function end() {
  try {
    await cluster?.close();
    rmSync(options.tmpDir, { recursive: true, force: true });
  } finally {
    process.kill(-process.pid, 'SIGKILL');
  }
}

process.on('uncaughtException', (error) => process.stderr.write(`${error.message}\n`, end));
process.stdin.on('close', end).resume();
MongoCluster.start({ ...options, detached: false }).then((started) => {
  cluster = started;
  console.log(cluster.connectionString);
});
