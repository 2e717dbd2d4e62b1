/**
 * The process in which our own runner takes a student's code. It answers one request after another.
 * It may read only its own folder.
 * @module
 */
import { join } from 'node:path';
import { receive, send } from './channel';
import { openContext } from './context';

async function serve(script: string): Promise<never> {
  const { answer, onUnhandled } = openContext(join(__dirname, `${script}.js`), { notify: send });
  process.on('unhandledRejection', onUnhandled);
  send('"ready"');
  for (;;) {
    // Between scenarios this never yields, so nothing that one has left behind gets to run.
    const reply = answer(receive());
    send(typeof reply === 'string' ? reply : await reply);
  }
}

void serve(process.argv[2]);
