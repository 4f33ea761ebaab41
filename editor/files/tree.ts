export interface TreeNode {
  path: string;
  name: string;
  depth: number;
  /** Undefined for a file. */
  children?: TreeNode[];
}

/** Folders come before files. */
export function treeOf(sortedPaths: readonly string[]): TreeNode[] {
  const top: TreeNode[] = [];
  const nodes = new Map<string, TreeNode>();
  const add = (path: string, children?: TreeNode[]): TreeNode => {
    const slash = path.lastIndexOf('/');
    const node = { path, name: path.slice(slash + 1), depth: path.split('/').length - 1, children };
    const folder = path.slice(0, slash);
    (slash < 0 ? top : (nodes.get(folder) ?? add(folder, [])).children)?.push(node);
    nodes.set(path, node);
    return node;
  };
  for (const path of sortedPaths) add(path);
  for (const siblings of [top, ...[...nodes.values()].map(({ children }) => children)]) {
    siblings?.sort((a, b) => Number(!a.children) - Number(!b.children));
  }
  return top;
}

/** The nodes in view, from the top. */
export function rowsOf(nodes: readonly TreeNode[], collapsed: ReadonlySet<string>): TreeNode[] {
  return nodes.flatMap((node) => [
    node,
    ...(node.children && !collapsed.has(node.path) ? rowsOf(node.children, collapsed) : []),
  ]);
}
