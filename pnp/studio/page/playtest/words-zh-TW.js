/** @type {Words} */
export default {};
