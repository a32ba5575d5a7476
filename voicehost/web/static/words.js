const AND = new Intl.ListFormat("en-GB");

export const listed = (items) => AND.format(items);

/** A team is written Ana+Ben. */
export const spoken = (seat) => listed(seat.split("+"));

export const wins = (seat) => `${spoken(seat)} ${seat.includes("+") ? "win" : "wins"}!`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
