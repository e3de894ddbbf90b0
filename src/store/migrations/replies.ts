function table(name: string): string {
  return `
CREATE TABLE payonce.replies (
  id ${name} PRIMARY KEY,
  fingerprint text NOT NULL,
  lease_owner text NOT NULL,
  lease_until double precision NOT NULL,
  expires_at double precision NOT NULL,
  reply text
);
CREATE INDEX payonce_replies_expiring ON payonce.replies (expires_at);
`;
}

export const replies = { sqlite: table("text"), postgres: table('text COLLATE "C"') };
