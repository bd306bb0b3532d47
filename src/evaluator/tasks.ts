// What is started and not awaited goes on beside the code after it. We evaluate it at once, and so must make sure
// that the order cannot matter.
import { refuse } from '../ir/diagnostics';
import type { Warn } from '../ir/diagnostics';
import type { Span } from '../ir/node';

/** An operation, an async function's call or a promise's callback. */
export interface Task {
  sends: boolean;
  writes: boolean;
  /** It sends something after it has waited, and so after whatever follows its start. */
  sendsLate: boolean;
  hasWaited: boolean;
  /** It has been evaluated to its end, and nothing has awaited it. */
  isOpen: boolean;
  /** The task that awaited it. */
  heir?: Task;
}

const TRAITS = ['sends', 'writes', 'sendsLate'] as const;

function lastHeir(task: Task): Task {
  let heir = task;
  while (heir.heir) heir = heir.heir;
  return heir;
}

export class Tasks {
  private readonly running: Task[] = [];
  /** How many open tasks have each trait, and how many of them write late. */
  private readonly open = { sends: 0, writes: 0, sendsLate: 0, writesLate: 0 };
  /** For each variable, the tasks that read or changed it after they had waited. */
  private readonly readers = new Map<object, Set<Task>>();
  private readonly changers = new Map<object, Set<Task>>();

  constructor(private readonly warn: Warn) {}

  get isInBackground(): boolean {
    return this.running.length > 0 && this.running.some(({ hasWaited }) => hasWaited);
  }

  /** Evaluates something as a task, which stays open until it is awaited. */
  start<T>(run: () => T): [T, Task] {
    const task: Task = { sends: false, writes: false, sendsLate: false, hasWaited: false, isOpen: false };
    this.running.push(task);
    const result = run();
    this.running.pop();
    this.setOpen(task, true);
    return [result, task];
  }

  /** The task of an operation that has just been sent. One that `goesOn` keeps sending, as a listener does. */
  sent(writes: boolean, goesOn: boolean): Task {
    const task: Task = { sends: true, writes, sendsLate: goesOn, hasWaited: true, isOpen: false };
    this.setOpen(task, true);
    return task;
  }

  /** The running task waits, for another or for nothing that we know. */
  wait(awaited?: Task): void {
    const current = this.running.at(-1);
    if (current) current.hasWaited = true;
    if (!awaited?.isOpen) return;
    this.setOpen(awaited, false);
    awaited.heir = current;
    if (current) for (const trait of TRAITS) current[trait] ||= awaited[trait];
  }

  private setOpen(task: Task, isOpen: boolean): void {
    const change = isOpen ? 1 : -1;
    task.isOpen = isOpen;
    for (const trait of TRAITS) if (task[trait]) this.open[trait] += change;
    if (task.writes && task.sendsLate) this.open.writesLate += change;
  }

  send(writes: boolean, at: Span): void {
    const { open } = this;
    if (writes ? open.sendsLate : open.writesLate) {
      const message =
        'this runs beside earlier code that is not awaited, so the order of their operations is unknown; await that code';
      refuse('application-logic', message, at);
    }
    if (writes ? open.sends : open.writes) {
      const message =
        'an earlier operation is not awaited, so this one would run beside it; they are written one after the other';
      this.warn('unawaited-operation', message, at);
    }
    for (const task of this.running) {
      task.sends = true;
      task.writes ||= writes;
      task.sendsLate ||= task.hasWaited;
    }
  }

  /** Evaluates a loop's body. What one turn leaves running would run beside the next. */
  repeating(run: () => void, at: Span): void {
    const { sends, writes, writesLate } = this.open;
    run();
    if (this.open.writesLate > writesLate)
      refuse(
        'application-logic',
        'the turns of this loop are not awaited, so the order of their operations is unknown; await each',
        at,
      );
    if (this.open.sends > sends && this.open.writes > writes) this.warnOfRace(at);
  }

  warnOfRace(at: Span): void {
    const message =
      'these operations are not awaited one by one, so they would run side by side; they are written one after the other';
    this.warn('unawaited-operation', message, at);
  }

  /** Evaluates a function that the application calls, at a time that has nothing to do with the script's. */
  apart<T>(run: () => T): T {
    const open = { ...this.open };
    Object.assign(this.open, { sends: 0, writes: 0, sendsLate: 0, writesLate: 0 });
    const result = run();
    Object.assign(this.open, open);
    return result;
  }

  /** For closing the client or ending the process. */
  cutShort(what: string, at: Span): void {
    if (this.open.writes)
      refuse('application-logic', `${what} while a write is not awaited may stop that write; await it`, at);
  }

  read(variable: object, name: string, at: Span): void {
    this.checkAlone(this.changers.get(variable), name, at);
    this.note(this.readers, variable);
  }

  change(variable: object, name: string, at: Span): void {
    this.checkAlone(this.changers.get(variable), name, at);
    this.checkAlone(this.readers.get(variable), name, at);
    this.note(this.changers, variable);
  }

  private note(users: Map<object, Set<Task>>, variable: object): void {
    for (const task of this.running)
      if (task.hasWaited && !users.get(variable)?.add(task)) users.set(variable, new Set([task]));
  }

  private checkAlone(users: Set<Task> | undefined, name: string, at: Span): void {
    for (const task of users ?? []) {
      const heir = lastHeir(task);
      if (heir.isOpen)
        refuse(
          'application-logic',
          `earlier code that is not awaited uses ${name} too, at an unknown time; await that code`,
          at,
        );
      if (!this.running.includes(heir)) users!.delete(task);
    }
  }
}
