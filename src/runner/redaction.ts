import { ConnectionString } from 'mongodb-connection-string-url';

const HIDDEN = '<hidden>';
const SECRET_OPTION = /password|secret|token|authMechanismProperties/i;

function secretsIn(uri: string): string[] {
  try {
    const { password, searchParams } = new ConnectionString(uri);
    const options = [...searchParams].filter(([name]) => SECRET_OPTION.test(name)).map(([, value]) => value);
    return [password, decodeURIComponent(password), ...options].filter(Boolean);
  } catch {
    return [uri];
  }
}

/** Takes the credentials out of any connection string or option in the text. */
export function withoutCredentials(text: string): string {
  return text
    .replace(/(mongodb(?:\+srv)?:\/\/)\S*@/gi, `$1${HIDDEN}@`)
    .replace(/([\w.]*(?:password|secret|token)\w*[=:])[^&\s]+/gi, `$1${HIDDEN}`);
}

/** Also takes out this connection string's secrets wherever else a driver's message has them. */
export function redacted(text: string, uri: string | undefined): string {
  const secrets = uri ? secretsIn(uri) : [];
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), withoutCredentials(text));
}
