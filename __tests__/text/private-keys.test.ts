import { ANY_STEP, jobLog } from '../../sandbox/github/logs.js';
import { digestLog } from '../../src/diagnosis/log.js';

const border = (word) => `-----${word} RSA PRIVATE ${'KEY'}-----`;
const ROWS = [...Array(25).fill('aB3dE6gH9jK2mN5p'.repeat(4)), 'Qx7sT0=='];

test.each([1, 7, 100, 1000])(
  'a key is dropped whole from a log that comes %i characters at a time',
  async (size) => {
    const key = [border('BEGIN'), ...ROWS, border('END')].map((row) => `#5 0.1 ${row}`);
    const output = ['Building', ...key, 'Error: no cart'].join('\n');
    const log = jobLog([{ run: './build', output, exit: 1 }], 0);

    const digest = await digestLog(log.match(new RegExp(`[^]{1,${size}}`, 'g')), ANY_STEP);

    expect(digest).toContain('Building\n#5 0.1 [private key]\nError: no cart');
  },
);
