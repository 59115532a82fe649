/**
 * All that the oracle lets pass. A write is crossed when someone else changed the ticket between its process's read
 * and that write, which GitHub's lack of conditional writes forces. A process still answers for all that it read.
 *
 * Three things are not excused but never judged or played:
 * - The report of a sweep that met a fault, or on a ticket that changed during that sweep. Its writes are judged.
 * - A run that begins and ends within one sweep. Work takes minutes and a sweep seconds.
 * - A worker that only moves labels and is still at work after `stall-timeout`. Nothing could show that it lives.
 */
export const EXCUSES = {
  // For one write.
  'same requeue twice': 'Someone else queued the ticket after the read, so this label spends nothing more.',
  'same notice twice': 'Two sweeps crossed, and each told of the same kept branch.',
  'same re-run twice': 'Another sweep asked for the re-run after this one had begun, and it ended meanwhile.',
  'run crossed a take-over':
    'A person pushed or approved after the sweep had begun, or so shortly before that it does not show.',
  'queue label put back': 'A write meant for an older queue label took this one off, so it was paid for.',
  'label serves a requeue':
    "A queue label crossed a person's `requeue`, and gives the fresh budgets in its place.",
  'hold crossed a move': 'One was decided without sight of the other, so the hold need not stand.',
  'requeue crossed a claim': 'The run claimed the ticket after the sweep had read it.',
  'retry crossed a push': 'The base was pushed back to a failed commit after the sweep had read the ticket.',
  'removal crossed a comment':
    'A person commented on the draft while the sweep that removed it was under way.',
  'text crossed its deletion': 'The process that posted the text had begun before its comment was deleted.',
  'label after the end':
    'A failure or a deferral labelled a ticket that was cancelled or done, which it stays.',
  'bare for now':
    'A crossed or half-failed write took the last label off, or it is the queue label of a closed ticket. The next sweep of the open ticket must find it.',

  // For which budget one run drew on. The run is still counted.
  'stop forgotten': 'Comments were deleted, so a stop may count as a failure or a dead run.',
  'stop unrecorded':
    'The report of a deferral did not go through or did not count, so its run reads as dead.',
  'log never read':
    "The run was not known to be the ticket's, the ticket had been sent again, or the read failed, so its outage may go unseen.",
  'failure overtaken': 'Its label landed on a newer start, so the next run may be a redelivery.',
  'failure forgotten': 'Its report was deleted before its label came, so the next run may be a redelivery.',
  'redelivery crossed a failure': 'The failure came first, and may reset the count after it all the same.',

  // For `max-in-flight`, the daily cap and the one probe.
  'run too new to list':
    'It was sent, or began late, after this sweep began, or so shortly before that listings lack it.',
  'run of a paused ticket': 'A paused ticket may give up its slot, though a worker takes it all the same.',
  'run of a deleted ticket': 'The ticket was deleted or transferred, and took its history with it.',

  // For one record.
  'base forgotten':
    'The claim that named the failed base was deleted, so the tip at the failure may stand in.',
  'head forgotten': 'Comments were deleted, so a head commit may get a second retry, within the budget.',
  'pull request forgotten':
    'The record of its publishing was deleted, so a run may be sent though it is hands off.',
  'claim forgotten': 'Its comment was deleted, so nothing shows that the run holds the ticket.',
  'worker fell silent': 'A worker outside Actions has given no sign of life for `stall-timeout`.',
  'claim passes for failed':
    "Another run's failure label landed on it, and the report that said whose it was is gone.",
  'log read again':
    'Neither a comment nor the ledger had the headline, so a sweep took it from the log afresh.',

  // The ticket has ended, or may have. It may be in play or out until its next state label, and must end as one of them.
  'write crossed an ending': 'Our write was decided before the cancel or finish that it landed on.',
  'claimed after a cancel':
    'A run has recorded its claim of a cancelled ticket, and has yet to add its label.',
  'finish unconfirmed':
    'A report of done has written something, but has not ended uncrossed and with the flag off.',
  'finish in doubt': "A worker finished by label under our flag, or while another run was the ticket's too.",
  'finish forgotten': 'Only a comment told that this ticket had finished, so it may be tried again.',
  'last label was the flag':
    'A person took the flag off a ticket that had no state label, which may be a cancel.',
  'cancel in their own requeue':
    'A person took a label off that their own `requeue` was about to take off, under the same name.',

  // The ticket has not ended, and is not in the report.
  'paused out of sight': 'It is paused, and its labels do not show that it is in play.',
  'passes for a result':
    "It looks done, and a pull request or a person's comment keeps it from being listed.",
};

export type Excuse = keyof typeof EXCUSES;
