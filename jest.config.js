import { existsSync, readFileSync, statfsSync } from 'node:fs';

// Scenarios make and delete thousands of small files, and on a disk they wait for that as long as they compute.
// A container's /dev/shm is often tiny, and runs no scripts.
if (
  existsSync('/proc/mounts') &&
  /\/dev\/shm tmpfs rw(?!\S*noexec)/.test(readFileSync('/proc/mounts', 'utf8'))
) {
  const { bavail, bsize } = statfsSync('/dev/shm');
  if (bavail * bsize > 2 ** 30) process.env.TMPDIR ??= '/dev/shm';
}

export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testRunner: '<rootDir>/__tests__/support/jest/runner.js',
  transform: {},
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/out'],
  // Tests that try every fault at every request, or the largest inputs, are left to `npm run test:slow`.
  testNamePattern: process.env.SANDBOX_DRIVER ? undefined : '^(?!.*\\[slow\\])',
  testTimeout: 180_000,
  maxWorkers: '100%',
};
