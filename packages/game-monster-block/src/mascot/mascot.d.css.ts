/** The build gives the style sheet as minified text. */
declare const text: string;
export default text;
