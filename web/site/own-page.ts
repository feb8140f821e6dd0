// Jupyter Book, for one, puts every script and style sheet of a folder in each of its pages. So ours act only on a page
// whose root element has this attribute.
export const OWN_PAGE = 'data-novikoff';

export const isOwnPage = (): boolean => document.documentElement.hasAttribute(OWN_PAGE);
