// The entry point of a worker process, which is built as dist/scan-worker.cjs.
import { worker } from 'workerpool';
import { scanFile } from './scan-file';

worker({ scanFile });
