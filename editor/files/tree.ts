export interface TreeNode {
  path: string;
  name: string;
  /** Undefined for a file. */
  children?: TreeNode[];
}

/** Folders come before files. */
export function treeOf(sortedPaths: readonly string[]): { top: TreeNode[]; nodes: Map<string, TreeNode> } {
  const top: TreeNode[] = [];
  const nodes = new Map<string, TreeNode>();
  const add = (path: string, children?: TreeNode[]): TreeNode => {
    const slash = path.lastIndexOf('/');
    const node = { path, name: path.slice(slash + 1), children };
    const folder = path.slice(0, slash);
    (slash < 0 ? top : (nodes.get(folder) ?? add(folder, [])).children)?.push(node);
    nodes.set(path, node);
    return node;
  };
  for (const path of sortedPaths) add(path);
  for (const siblings of [top, ...[...nodes.values()].map(({ children }) => children)]) {
    siblings?.sort((a, b) => Number(!a.children) - Number(!b.children));
  }
  return { top, nodes };
}
