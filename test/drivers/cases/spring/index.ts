// What Spring would change on the way out. Each script must send what it sends with the plain driver.
import operations from './operations';
import values from './values';

export const rewrites = [...values, ...operations];
