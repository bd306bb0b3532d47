export { QueryParser as default } from '../query-parser';
