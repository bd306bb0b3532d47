const { complaintAbout } = require('./check.cjs');

/** Fails a Jest run in which a test that is not on the list did not run. */
module.exports = class SkipReporter {
  onRunComplete(contexts, { testResults }) {
    this.complaint = complaintAbout(
      testResults
        .flatMap((file) => file.testResults)
        .filter(({ status }) => status !== 'passed' && status !== 'failed')
        .map(({ fullName }) => fullName),
    );
    if (this.complaint) process.stderr.write(`\n${this.complaint}\n`);
  }

  getLastError() {
    return this.complaint && new Error(this.complaint);
  }
};
