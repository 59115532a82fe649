/**
 * All that the oracle lets pass. A write is crossed when someone else changed the ticket between its process's read
 * and that write, which GitHub's lack of conditional writes forces. A process still answers for all that it read.
 */
export const EXCUSES = {
  // For one write.
  'same requeue twice': 'Someone else queued the ticket after the read, so this label spends nothing more.',
  'queue label put back': 'A write meant for an older queue label took this one off, so it was paid for.',
  'hold crossed a move': 'One was decided without sight of the other, so the hold need not stand.',
  'bare for now':
    'A crossed or half-failed write took the last label off, or it is the queue label of a closed ticket. The next sweep of the open ticket must find it.',
  'free probe':
    'A probe that stopped the same way within 15 minutes spends nothing, at the pace of an incident.',

  // For one record.
  'diagnosis forgotten':
    'Without its diagnosis an outage counts as a failure, which spends a retry and resets the redeliveries.',
  'base forgotten':
    'The claim that named the failed base was deleted, so the tip at the failure may stand in.',

  // The ticket may be in play or out, until its next state label. It must still end as one or the other.
  'write crossed an ending': 'Our write was decided before the cancel or finish that it landed on.',
  'claimed after a cancel':
    'A run has recorded its claim of a cancelled ticket, and has yet to add its label.',
  'finish crossed a start':
    "A report of done took off a newer attempt's label, which no known run stands behind.",
  'finish unconfirmed':
    'A report of done has written something, but has not ended uncrossed and with the flag off.',
  'finish in doubt': "A worker finished by label under our flag, or while another run was the ticket's too.",
  'looks like a finish':
    'A worker that had not finished took the state label off, with no known run behind it.',
  'outcome forgotten': 'Only a comment told whether this ticket had finished, and comments were deleted.',
  'closed as its run left': 'Its run took the label off and the issue was closed, which passes for a finish.',
  'last label was the flag':
    'A person took the flag off a ticket that had no state label, which may be a cancel.',
  'cancel in their own requeue':
    'A person took a label off that their own `requeue` was about to take off, under the same name.',
};

export type Excuse = keyof typeof EXCUSES;
