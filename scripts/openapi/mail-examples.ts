/** By the `id` of the schema that each fits. */
export const MAIL_EXAMPLES = {
  Email: {
    address: 'ada@example.org',
    confirmed: true,
    failingSince: null,
    outbox: 'empty',
    replacement: null,
    replacementFailingSince: null,
  },
  EmailLink: { action: 'confirm', address: 'ada@example.org', player: 'p_example', name: 'Ada' },
}
