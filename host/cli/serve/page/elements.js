// Finds and makes the page's elements. Text reaches them only as textContent, never as HTML.

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {string} className
 */
export function addChild(parent, tag, className = '')
{
    const child = parent.appendChild(document.createElement(tag));
    child.className = className;
    return child;
}

/**
 * Equal text is left alone, or a screen reader would say it again at each key.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text)
{
    if (element.textContent !== text)
        element.textContent = text;
}
